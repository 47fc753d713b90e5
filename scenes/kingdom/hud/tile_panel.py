"""The chosen tile: what it gives, and what can be built there or what it would take to conquer it."""

from collections.abc import Sequence
from functools import partial

from godot import Button, Control, PanelContainer, TextureRect, exposed
from scenes.kingdom.dialogs.dialogs import Dialogs
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.hud.tile_words import conditions, tile_facts, tile_picture, tile_tip
from scenes.kingdom.parts.face import Likeness, show_faces
from scenes.kingdom.parts.goods import show_gains
from scenes.kingdom.parts.odds import Odds
from scenes.kingdom.prospects import horoscope_facts, prize_facts, risk_facts
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import definition_face, definition_tip, hero_face, name_of, recruit_faces, unit_face
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.core.language import later, tr
from shrinehold.kingdom.actions import Overrun
from shrinehold.kingdom.state import WILD
from shrinehold.kingdom.views.sights import Prospect, TileSight

SETTLING = 3  # Frames, in which the raid panel gives way first.


@exposed
class TilePanel(PanelContainer):
    fitted = True  # Its buttons have come to rest.
    _brief: Sequence[Fact] = ()
    _lines = _settling = 0

    def open(self, seat: Seat, dialogs: Dialogs) -> None:
        self._seat, self._dialogs = seat, dialogs
        self._attack: Button = self.get_node("%Attack")
        self._attack.pressed.connect(lambda: dialogs.attack(self._tile.hex))
        self.get_node("%Overrun").connect("pressed", lambda: seat.do(Overrun(self._tile.hex)))
        self.get_node("%Build").connect("pressed", lambda: dialogs.building.present(self._tile.hex))
        self.get_node("%Garrison").connect("pressed", lambda: dialogs.posting.present(self._tile.hex))
        on_hover(self.get_node("%Picture"), lambda: definition_tip(self._tile.landmark or self._tile.land))
        on_hover(self.get_node("%Yields"), lambda: tile_tip(seat.survey, self._tile.hex))
        on_hover(self.get_node("%Facts"), lambda: Tip(self._tile.name, tuple(self._facts), glossed=()))
        sure = later("Wins at once, with no battle. The army has then made this round's attack.")
        on_hover(self.get_node("%Overrun"), lambda: plain_tip(tr("Overrun"), tr(sure)))

    def refresh(self) -> None:
        seat, survey = self._seat, self._seat.survey
        known = seat.chosen is not None and seat.chosen not in survey.hidden
        self.visible = known and not seat.watching and seat.view.state.phase != "encounter"
        if seat.chosen is None or not self.visible:
            return
        tile, prospect = survey.tile(seat.chosen), survey.prospect(seat.chosen)
        self._tile, told = tile, tile_facts(survey, tile)
        if prospect:  # The risks come first, as the last facts may find no room.
            told = [*risk_facts(survey, prospect), *prize_facts(prospect)]
        horoscope = prospect.horoscope if prospect else ()
        brief = [*told, *horoscope_facts(horoscope, brief=True), *conditions(tile, brief=True)]
        self._facts = [*told, *horoscope_facts(horoscope), *conditions(tile)]
        if brief != self._brief:  # The same facts keep their cut, so that the panel does not blink at each order.
            self._brief, self._lines = brief, len(brief)
        picture: TextureRect = self.get_node("%Picture")
        crest: TextureRect = self.get_node("%Crest")
        odds: Odds = self.get_node("%Odds")
        picture.texture, crest.texture = tile_picture(survey, tile), icon(arms_of(tile.owner).crest)
        write(self, "%Name", tile.name)
        write(self, "%Land", name_of(tile.land))
        write(self, "%Owner", tr("The wild") if tile.owner == WILD else survey.realms[tile.owner].name)
        write(self, "%Refusal", (prospect and prospect.refusal) or "")
        show_gains(self.get_node("%Yields"), prospect.yields if prospect else tile.yields)
        self._list_facts()
        odds.present(prospect.odds if prospect else None)
        buildings, guards = self._buildings(tile, own=not prospect), self._guards(tile, prospect)
        show_faces(self.get_node("%Buildings"), buildings, 30 if prospect else 42, 236)
        show_faces(self.get_node("%Guards"), guards, 38 if len(guards) < 5 else 30)
        write(self, "%Held", tr("Held by"))
        foregone = bool(prospect and prospect.foregone and not prospect.foregone.refusal)
        duel = tr("Challenge its champion") if prospect and prospect.hero else tr("Attack this tile")
        self._attack.text = (
            tr("Take this capital") if survey.is_capital(tile.hex) else tr("Fight") if foregone else duel
        )
        self._attack.theme_type_variation = "" if foregone else "DangerButton"
        shown = {
            "%Facts": self._facts,
            "%Buildings": buildings,
            "%Guard": guards,
            "%Ways": prospect and not prospect.refusal,
            "%Overrun": foregone,
            "%Orders": not prospect,
        }
        for name, reason in shown.items():
            control: Control = self.get_node(name)
            control.visible = bool(reason)
        self._settling, self.fitted = SETTLING, False

    def _process(self, delta: float) -> None:
        """Drops its last facts while its column is too tall. They stay under the mouse. Text wraps a frame late."""
        column: Control = self.get_parent()
        self._settling -= 1
        spare = column.get_parent_area_size().y - 2 * column.offset_top - column.get_combined_minimum_size().y
        too_tall = self.visible and spare < 0 and self._lines > 1
        self.fitted, self.modulate.a = self._settling < 0 and not too_tall, 0 if too_tall else 1
        if too_tall and self._settling < 0:
            self._lines, self._settling = self._lines - 1, 1
            self._list_facts()

    def _list_facts(self) -> None:
        cut = [*self._brief[: self._lines - 1], Fact("more", tr("Point here for more."))]
        list_facts(self.get_node("%Facts"), cut if self._lines < len(self._brief) else self._brief)

    def _buildings(self, tile: TileSight, own: bool) -> list[Likeness]:
        build = partial(self._dialogs.building.present, tile.hex) if own else None
        room = Likeness(icon("plot", 42), lambda: plain_tip(tr("Free plot"), tr("Click to build here.")), build)
        return [
            *(definition_face(id, build) for id in tile.buildings),
            *[room] * (tile.slots - len(tile.buildings)) * own,
        ]

    def _guards(self, tile: TileSight, prospect: Prospect | None) -> list[Likeness]:
        survey = self._seat.survey
        if prospect:
            return [hero_face(prospect.hero, 1)] if prospect.hero else recruit_faces(prospect.defenders, 1)
        return [unit_face(survey.view, unit) for unit in survey.units if unit.id in tile.garrison]
