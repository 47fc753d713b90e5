"""The chosen tile: what it gives, and what can be built there or what it would take to conquer it."""

from collections.abc import Callable
from functools import partial

from godot import Button, Control, PanelContainer, TextureRect, exposed
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.hud.tile_words import conditions, prospect_facts, tile_facts, tile_picture, tile_tip
from scenes.kingdom.parts.face import Likeness, show_faces
from scenes.kingdom.parts.goods import show_gains
from scenes.kingdom.parts.odds import Odds
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import definition_face, definition_tip, hero_face, name_of, recruit_faces, unit_face
from scenes.ui.line import list_facts
from scenes.ui.nodes import write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Attack
from shrinehold.kingdom.state import WILD
from shrinehold.kingdom.views.sights import Prospect, TileSight


@exposed
class TilePanel(PanelContainer):
    def open(self, seat: Seat, build: Callable[[Hex], None], post: Callable[[Hex], None]) -> None:
        self._seat, self._build = seat, build
        self._attack: Button = self.get_node("%Attack")
        self._attack.pressed.connect(lambda: seat.do(Attack(self._tile.hex)))
        self.get_node("%Build").connect("pressed", lambda: build(self._tile.hex))
        self.get_node("%Garrison").connect("pressed", lambda: post(self._tile.hex))
        on_hover(self.get_node("%Picture"), lambda: definition_tip(self._tile.land))
        on_hover(self.get_node("%Yields"), lambda: tile_tip(seat.survey, self._tile.hex))
        on_hover(self.get_node("%Facts"), lambda: Tip(self._tile.name, tuple(self._facts)))

    def refresh(self) -> None:
        seat, survey = self._seat, self._seat.survey
        self.visible = seat.chosen is not None and not seat.watching and seat.view.state.phase != "encounter"
        if seat.chosen is None or not self.visible:
            return
        tile, prospect = survey.tile(seat.chosen), survey.prospect(seat.chosen)
        self._tile, self._facts = tile, prospect_facts(survey, prospect) if prospect else tile_facts(survey, tile)
        brief, self._facts = [*self._facts, *conditions(tile, brief=True)], [*self._facts, *conditions(tile)]
        picture: TextureRect = self.get_node("%Picture")
        crest: TextureRect = self.get_node("%Crest")
        odds: Odds = self.get_node("%Odds")
        picture.texture, crest.texture = tile_picture(survey, tile), icon(arms_of(tile.owner).crest)
        write(self, "%Name", tile.name)
        write(self, "%Land", name_of(tile.land))
        write(self, "%Owner", tr("The wild") if tile.owner == WILD else survey.realms[tile.owner].name)
        write(self, "%Refusal", (prospect and prospect.refusal) or "")
        show_gains(self.get_node("%Yields"), prospect.yields if prospect else tile.yields)
        list_facts(self.get_node("%Facts"), brief)
        odds.present(prospect.odds if prospect else None)
        buildings, guards = self._buildings(tile, own=not prospect), self._guards(tile, prospect)
        show_faces(self.get_node("%Buildings"), buildings, 42, 236)
        show_faces(self.get_node("%Guards"), guards, 38, 170)
        write(self, "%Held", tr("Held by"))
        self._attack.text = tr("Challenge its hero") if prospect and prospect.hero else tr("Attack this tile")
        shown = {
            "%Facts": self._facts,
            "%Buildings": buildings,
            "%Guard": guards,
            "%Attack": prospect and not prospect.refusal,
            "%Orders": not prospect,
        }
        for name, reason in shown.items():
            control: Control = self.get_node(name)
            control.visible = bool(reason)

    def _buildings(self, tile: TileSight, own: bool) -> list[Likeness]:
        build = partial(self._build, tile.hex) if own else None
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
