"""One seat's hero: its hearts, energy, mana and cards."""

from collections import Counter

from godot import Control, Label, PanelContainer, TextureRect, exposed
from scenes.duel import briefing, drawing, tips
from scenes.duel.hud.pips import Pips
from scenes.duel.hud.relic_bar import RelicBar
from scenes.duel.words import hero_name, name, shown_as
from scenes.ui.amount import Amount
from scenes.ui.line import Fact
from scenes.ui.nodes import write
from scenes.ui.palette import colour
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.content.definition import Definition
from shrinehold.content.wording import joined
from shrinehold.core.language import tr
from shrinehold.duel.definitions.gauntlet import Relic
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.fates import Fate, unchanged
from shrinehold.duel.state import Entity
from shrinehold.duel.view import DuelView

NAME_SIZES, NAME_WIDTH = range(23, 11, -1), 140


@exposed
class HeroPanel(PanelContainer):
    def open(self, view: DuelView, seat: int, who: str, level: int | None) -> None:
        self.seat, self._view = seat, view
        side = view.state.sides[seat]
        hero = view.content.of(Hero)[side.hero]
        face: TextureRect = self.get_node("%Portrait")
        face.texture = drawing.portrait(shown_as(side), seat, face.custom_minimum_size.y)
        title = tr("{title}, level {level}", title=tr(hero.title), level=level) if level else tr(hero.title)
        self._show_relics([view.content[address] for address in side.relics])
        for node, text in (("%Name", hero_name(view, seat)), ("%Title", title), ("%Who", who)):
            write(self, node, text)
        label: Label = self.get_node("%Name")
        font = label.get_theme_font("font")
        fitting = (size for size in NAME_SIZES if font.get_string_size(label.text, font_size=size).x <= NAME_WIDTH)
        label.add_theme_font_size_override("font_size", next(fitting, NAME_SIZES[-1]))
        self._part("%Tag").self_modulate = colour(drawing.SIDES[seat])
        on_hover(face, self._about_hero)
        on_hover(self._part("%Hearts"), self._about_hearts)
        on_hover(self._part("%Energy"), lambda: Tip(tr("Energy"), briefing.rules(briefing.ENERGY)))
        on_hover(self._part("%Mana"), lambda: Tip(tr("Mana"), briefing.rules(briefing.MANA, briefing.HEAD_START)))
        on_hover(self._part("%Hand"), lambda: Tip(tr("Cards in hand")))
        on_hover(self._part("%Deck"), self._about_deck)

    def refresh(self, view: DuelView) -> None:
        self._view, side = view, view.state.sides[self.seat]
        known = self.seat == view.seat or view.sees_other
        for node, number in (
            ("%Mana", f"{side.mana}/{side.max_mana}"),
            ("%Hand", len(side.hand)),
            ("%Deck", len(side.deck)),
        ):
            amount: Amount = self.get_node(node)
            amount.present(number if known else "?")
        self._part("%Unseen").visible = not known
        self.show_hero(view.world.entity(self.seat))

    def show_hero(self, hero: Entity | None, then: Entity | None = None, row: list[Fate] | None = None) -> None:
        if hero is None and self._view.state.outcome:
            return  # The fallen stays as the last blow left it.
        hearts: Pips = self.get_node("%Hearts")
        energy: Pips = self.get_node("%Energy")
        hearts.show_hearts((row or unchanged(hero.hearts)) if hero else ())
        energy.show_energy(
            *((hero.energy, (then or hero).energy, self._view.world.max_energy(hero)) if hero else (0, 0, 0))
        )

    def _show_relics(self, carried: list[Definition]) -> None:
        """What has no picture is told in words: a rival's rule, and those of the ladder."""
        content = self._view.content
        bar: RelicBar = self.get_node("%Relics")
        bar.present([each for each in carried if isinstance(each, Relic)], content)
        if words := joined(each.text(content) for each in carried if not isinstance(each, Relic)):
            rule: RulesText = self.get_node("%Rule")
            rule.show()
            rule.size = rule.custom_minimum_size
            rule.fit(words, (13, 12))
            on_hover(rule, lambda: plain_tip(tr("Special rules"), words))

    def _about_hero(self) -> Tip | None:
        hero = self._view.world.entity(self.seat)
        return tips.entity_tip(self._view, hero) if hero else None

    def _about_hearts(self) -> Tip | None:
        hero = self._view.world.entity(self.seat)
        return (
            Tip(tr("Hearts"), (*briefing.rules(briefing.HEARTS), *tips.heart_facts(hero.hearts)), glossed=())
            if hero
            else None
        )

    def _about_deck(self) -> Tip:
        view = self._view
        left = Counter(name(view, card) for card in view.undrawn) if self.seat == view.seat else {}
        listed = ", ".join(f"{card} ×{n}" if n > 1 else card for card, n in left.items())
        return Tip(tr("Cards left to draw"), (Fact(None, listed),) if listed else ())

    def _part(self, node: str) -> Control:
        part: Control = self.get_node(node)
        return part
