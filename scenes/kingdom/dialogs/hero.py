"""The player's hero, who grows with the land: the level, the deck, and the card that a new level brings."""

from functools import partial

from godot import TextureRect, exposed
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.face import show_faces
from scenes.kingdom.parts.odds import Odds
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import definition_face, definition_tip, name_of
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.wording import bold, joined, phrase, plural
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Learn
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.views.sights import Option

CARD = 46


@exposed
class Hero(Sheet):
    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        on_hover(self.get_node("%Figure"), lambda: definition_tip(seat.survey.hero.hero))
        on_hover(self.get_node("%Facts"), lambda: Tip(name_of(seat.survey.hero.hero), tuple(self._facts())))

    def present(self) -> None:
        self.unfold(name_of(self.seat.survey.hero.hero))

    def refresh(self) -> None:
        super().refresh()
        hero = self.seat.survey.hero
        figure: TextureRect = self.get_node("%Figure")
        progress: Odds = self.get_node("%Progress")
        figure.texture, progress.visible = emblem(hero.hero, 130), hero.next_level is not None
        progress.show_progress(hero.tiles / (hero.next_level or 1))
        write(self, "%Level", tr("Level {level}", level=hero.level))
        list_facts(self.get_node("%Facts"), self._facts())
        show_offers(self.get_node("%Offers"), [self._terms(each) for each in hero.offers], {}, 72)
        show_faces(self.get_node("%Added"), [definition_face(id) for id in hero.cards], CARD)
        show_faces(self.get_node("%Deck"), [definition_face(id) for id in dict.fromkeys(hero.deck)], CARD)
        self.get_node("%LearnHead").set("visible", bool(hero.offers))
        self.get_node("%AddedHead").set("visible", bool(hero.cards))

    def _facts(self) -> list[Fact]:
        survey, facts = self.seat.survey, []
        hero, content = survey.hero, survey.view.content
        if hero.next_level is not None:
            told = phrase(
                "You hold {tiles} of the {needed} tiles that the next level needs.",
                tiles=hero.tiles,
                needed=hero.next_level,
            )
            facts.append(Fact("tile", told))
        facts.append(Fact("cards", tr("Your hero can challenge a rival's to a duel, for the whole of its realm.")))
        if hero.edge:
            facts.append(Fact("heart", phrase("Its renown takes {share}% off an opponent's hearts.", share=hero.edge)))
        if hero.resting:
            told = plural("Rests for {n} more round.", "Rests for {n} more rounds.", hero.resting)
            facts.append(Fact("hourglass", told))
        if realm := content.of(Rival).get(survey.realms[PLAYER].played_as or ""):
            rule = phrase("{what}: {does}", what=bold(tr(realm.name)), does=realm.does(content))
            facts.append(Fact(emblem(realm.id, 20), rule))
        return facts

    def _terms(self, option: Option) -> Terms:
        assert isinstance(option.action, Learn)
        content = self.seat.view.content
        card = content[option.action.card]
        told = joined([bold(tr("{mana} mana.", mana=getattr(card, "mana", 0))), card.text(content)])
        tip = partial(definition_tip, card.id)
        return Terms(
            card.id, tr(card.name), partial(self.take, option), emblem(card.id, 72), told, {}, option.refusal, tip=tip
        )
