"""The page between a gauntlet's duels: the road, the hero with its relics, the deck, and the choice at hand."""

from functools import partial

from godot import Button, Control, InputEvent, TextureRect, exposed, signal
from scenes.duel import drawing, tips
from scenes.duel.decks.curve import Curve
from scenes.duel.decks.deck_list import list_deck
from scenes.duel.gauntlet.offers import show_offer
from scenes.duel.gauntlet.road import Road
from scenes.duel.hud.relic_bar import RelicBar
from scenes.ui.amount import Amount
from scenes.ui.line import list_facts
from scenes.ui.nodes import empty, write
from shrinehold.core.game import Action
from shrinehold.core.language import later, tr, trn
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.gauntlet import GauntletRules
from shrinehold.duel.gauntlet.actions import Proceed, Take
from shrinehold.duel.gauntlet.view import GauntletView

# By phase: the heading, a line of help, and the words of the button that passes the choice up.
PROMPTS = {
    "draft": (later("Draft your deck"), "", ""),
    "rival": (later("Choose your rival"), later("Each plays by a rule of its own, on its own board."), ""),
    "card": (later("Take a card"), later("It joins your deck for the rest of the run."), later("Take none")),
    "relic": (later("Take a relic"), later("It works in every duel from now on."), ""),
    "trim": (later("Thin your deck"), later("Click a card to remove one copy of it."), later("Keep them all")),
}
FADE = 0.25  # New offers take no click until they have appeared, so a double click picks only once.


@exposed
class Camp(Control):
    chosen = signal(action=object)

    ready_to_choose = False

    def _ready(self) -> None:
        self.offers: dict[str, Control] = {}
        self.skip: Button = self.get_node("%Skip")
        self.skip.pressed.connect(partial(self._choose, Proceed()))

    def present(self, view: GauntletView, watching: bool) -> None:
        road: Road = self.get_node("%Road")
        road.present(view)
        self._show_hero(view)
        self._show_deck(view)
        heading, help, skip = (words and tr(words) for words in PROMPTS.get(view.phase, ("", "", "")))
        if view.phase == "draft":
            left = trn("{n} pick is left.", "{n} picks are left.", view.picks_left)
            copies = view.content.of(GauntletRules)["standard"].copies
            help = " ".join([left, trn("Each gives {n} copy.", "Each gives {n} copies.", copies)])
        elif view.phase == "rival" and view.road[view.stage].boss:
            heading, help = tr("The boss"), tr("Win this duel to win the gauntlet. Click to begin.")
        elif view.phase == "rival" and len(view.offers) == 1:
            heading, help = tr("Your next rival"), tr("Only one stands in your way here. Click to begin.")
        write(self, "%Heading", heading)
        write(self, "%Help", help)
        self.skip.text, self.skip.visible = skip, bool(skip) and not watching
        self._show_offers(view)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        for place, id in enumerate(list(self.offers)[:9] if self.visible else (), 1):
            if event.is_action_pressed(f"choose_{place}"):
                self._choose(Take(id))

    def _choose(self, action: Action) -> None:
        if self.ready_to_choose:
            self.chosen.emit(action)

    def _show_offers(self, view: GauntletView) -> None:
        row: Control = self.get_node("%Offers")
        empty(row)
        offers, cards = view.offers, view.content.of(DuelCard)
        if view.phase == "trim":
            offers.sort(key=lambda each: (cards[each.id].mana, tr(each.name)))  # As in the list beside them.
        self.offers = {each.id: show_offer(row, view, each, partial(self._choose, Take(each.id))) for each in offers}
        self.ready_to_choose = False
        tween = self.create_tween()
        tween.tween_property(row, "modulate:a", 1.0, FADE).from_(0.0)
        tween.finished.connect(partial(setattr, self, "ready_to_choose", True))

    def _show_hero(self, view: GauntletView) -> None:
        hero, content = view.hero, view.content
        face: TextureRect = self.get_node("%Portrait")
        lives: Amount = self.get_node("%Lives")
        relics: RelicBar = self.get_node("%Relics")
        face.texture = drawing.portrait(hero.id, 0, face.custom_minimum_size.y)
        write(self, "%Name", tr(hero.name))
        lives.present(trn("{n} life", "{n} lives", view.lives), "heart")
        relics.present(view.relics, content)
        list_facts(self.get_node("%Facts"), tips.hero_facts(hero, content))

    def _show_deck(self, view: GauntletView) -> None:
        content = view.content
        curve: Curve = self.get_node("%Curve")
        curve.present(view.deck, content)
        write(self, "%Count", trn("Your deck: {n} card", "Your deck: {n} cards", len(view.deck)))

        def trim(id: str) -> None:
            if view.phase == "trim":
                self._choose(Take(id))

        cards = content.of(DuelCard)
        list_deck(self.get_node("%Rows"), view.deck, content, trim, lambda id: tips.card_tip(cards[id], content))
