"""Before a skirmish: choose the battle, read the horoscope, and raise a band on a budget."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from godot import Button, Control, InputEvent, Label, exposed, signal
from scenes.battle.choices import Choices
from scenes.battle.hud.horoscope import HoroscopePanel
from scenes.battle.muster.field_map import FieldMap
from scenes.battle.muster.foe import Foe
from scenes.battle.muster.recruit_card import RecruitCard
from scenes.battle.muster.unit_screen import UnitScreen
from scenes.battle.muster.ware import Stock, WareButton
from scenes.battle.pictures import portrait
from scenes.battle.words import SIDE_NAMES, definition_tip, goal_text
from scenes.content.shelf import shelf
from scenes.ui.amount import Amount
from scenes.ui.nodes import fill
from shrinehold.battle import levies
from shrinehold.battle.aftermath import Aftermath
from shrinehold.battle.kit import kit_of
from shrinehold.battle.muster import QUARTERS, Muster
from shrinehold.battle.opening import USUAL_BUDGET, terms_of
from shrinehold.battle.outfitting import worth
from shrinehold.content.battle.terrains import Terrain
from shrinehold.content.battle.units import UnitClass
from shrinehold.core import Refused, Setup
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import HUMAN, MAX_BUDGET, MAX_SEED

FACES_WIDE, CARDS_IN_A_ROW = 290, 6
GOALS = {"rout": "Rout", "leader": "Leader", "hold": "Banner", "hold_out": "Hold out"}
FOES = {"wild": "Monsters", "band": "A rival band", HUMAN: "A friend"}
BUDGETS = {120: "Small: 120", USUAL_BUDGET: f"Usual: {USUAL_BUDGET}", 480: "Large: 480"}


@exposed
class Skirmish(Control):
    started = signal(setup=object)
    closed = signal()

    musters: tuple[Muster, ...] = ()
    _marching = False
    _side = 0

    def march_on(self, last: Setup, band: Band, aftermath: Aftermath) -> None:
        """Call it before this is in the tree. The next foes are as rich as the band now is."""
        seed = (last.seed + 1) % MAX_SEED
        muster = Muster.after(shelf.content, last.budget or USUAL_BUDGET, band, aftermath, Dice.seeded(seed, "muster"))
        budget = max(1, min(MAX_BUDGET, muster.wealth))
        self.setup = replace(last, seed=seed, budget=budget, terrain=None, goal=None, band=None, rival_band=None)
        self.musters, self._marching = (muster,), True

    def _ready(self) -> None:
        self.unit_screen: UnitScreen = self.get_node("%UnitScreen")
        self.unit_screen.changed.connect(self._replace)
        self.unit_screen.dismissed.connect(self._dismiss)
        self.get_node("%Back").connect("pressed", lambda: self.closed.emit())
        self.get_node("%Suggest").connect("pressed", lambda: self._try(self.muster.suggest))
        self.get_node("%Clear").connect("pressed", lambda: self._try(self.muster.disband))
        self.get_node("%Fight").connect("pressed", lambda: self._try(self._fight))
        if not self._marching:
            title: Any = self.get_parent()
            self.setup = replace(title.setup, foes=title.setup.foes or "wild")
            self._start_afresh()
        terms = terms_of(shelf.content, self.setup)
        self._choose(terrain=terms.terrain.id, goal=terms.goal)

    @property
    def muster(self) -> Muster:
        return self.musters[self._side]

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            if self.unit_screen.visible:
                self.unit_screen.hide()
            elif not self._marching:
                self.closed.emit()

    def _start_afresh(self) -> None:
        budget, seed = self.setup.budget or USUAL_BUDGET, self.setup.seed
        self.musters = tuple(
            Muster.on_budget(shelf.content, budget, Dice.seeded(seed, "muster", side)) for side in (0, 1)
        )
        for muster in self.musters:
            muster.suggest()

    def _choose(self, **fields: Any) -> None:
        old, self.setup = self.setup, replace(self.setup, **fields)
        if (old.budget or USUAL_BUDGET) != (self.setup.budget or USUAL_BUDGET):
            self._start_afresh()
        self._show_band(self._side if self.setup.opponent == HUMAN else 0)

    def _choose_foes(self, foes: str) -> None:
        self._choose(opponent=HUMAN, foes="band") if foes == HUMAN else self._choose(opponent="greedy", foes=foes)

    def _show_band(self, side: int) -> None:
        self._side = side
        self._refresh()

    def _try(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Refused as refusal:
            return self._refresh(str(refusal))
        return self._refresh()

    def _fight(self) -> None:
        band = self.musters[0].band()
        rival = self.musters[1].band() if self.setup.opponent == HUMAN else None
        rival = rival and levies.renamed(rival, [each.name for each in band.recruits])
        self.started.emit(replace(self.setup, band=band, rival_band=rival))

    def _open(self, place: int) -> None:
        self._opened = place
        self.unit_screen.present(self.muster.recruits[place], self.muster.purse, self._omens, self._side)

    def _replace(self, recruit: Recruit) -> None:
        self.muster.recruits[self._opened] = recruit
        self._refresh()

    def _dismiss(self) -> None:
        self.unit_screen.hide()
        self._try(partial(self.muster.dismiss, self._opened))

    def _refresh(self, refusal: str = "") -> None:
        content, setup, shared = shelf.content, self.setup, self.setup.opponent == HUMAN
        other = self.musters[1].recruits if shared else []
        terms = terms_of(content, replace(setup, rival_band=Band(recruits=tuple(other)) if other else None))
        self._omens = terms.horoscope.omens if terms.horoscope else ()
        horoscope: HoroscopePanel = self.get_node("%Horoscope")
        horoscope.present(terms.horoscope)
        terrains = {id: each.name for id, each in content.of(Terrain).items()}
        self._offer("%Terrains", terrains, setup.terrain, lambda id: self._choose(terrain=id))
        self._offer("%Goals", GOALS, setup.goal, lambda goal: self._choose(goal=goal))
        foes = {id: name for id, name in FOES.items() if id != HUMAN or not self._marching}
        self._offer("%Foes", foes, HUMAN if shared else setup.foes, self._choose_foes)
        self._offer("%Budgets", BUDGETS, setup.budget or USUAL_BUDGET, lambda budget: self._choose(budget=budget))
        self._offer(
            "%Sides", {side: f"{name}'s band" for side, name in enumerate(SIDE_NAMES)}, self._side, self._show_band
        )
        field_map: FieldMap = self.get_node("%Map")
        field_map.present(terms.field)
        kits = terms.kits[len(terms.bands[0].recruits) :]
        for face, kit in fill(self.get_node("%Faces"), Foe, "battle/muster/foe", kits):
            face.present(kit, min(44, FACES_WIDE // len(kits)))
        shown = {
            "%Sides": shared,
            "%Budget": not self._marching,
            "%Suggest": not self._marching,
            "%Clear": not self._marching,
        }
        for name, visible in (shown | {"%Mercenaries": bool(self.muster.mercenaries)}).items():
            control: Control = self.get_node(name)
            control.visible = visible
        back: Button = self.get_node("%Back")
        back.text = "Title screen" if self._marching else "Back"
        quarters = f"Quarters {len(self.muster.recruits)} of {QUARTERS}"
        for name, text in (("%Aim", goal_text(terms, 0)), ("%Refusal", refusal), ("%Quarters", quarters)):
            label: Label = self.get_node(name)
            label.text = text
        self._show_recruits()

    def _show_recruits(self) -> None:
        content, muster, card_scene = shelf.content, self.muster, "battle/muster/recruit_card"
        money: Amount = self.get_node("%Money")
        money.present(muster.money, "money")
        # Mercenaries take the place of a row that stands empty.
        rooms = CARDS_IN_A_ROW if muster.mercenaries and len(muster.recruits) <= CARDS_IN_A_ROW else QUARTERS
        fill(self.get_node("%Rooms"), Control, "battle/muster/room", range(rooms))
        for card, (place, recruit) in fill(
            self.get_node("%Recruits"), RecruitCard, card_scene, list(enumerate(muster.recruits))
        ):
            card.present(
                kit_of(content, recruit, self._omens), self._side, worth(content, recruit), partial(self._open, place)
            )
        for card, offer in fill(self.get_node("%Offers"), RecruitCard, card_scene, muster.mercenaries):
            hire, short = partial(self._try, partial(muster.hire, offer)), offer.price > muster.money
            card.present(kit_of(content, offer.recruit, self._omens), self._side, offer.price, hire, short=short)
        for button, kind in fill(
            self.get_node("%Classes"), WareButton, "battle/muster/ware", list(content.of(UnitClass).values())
        ):
            price, take = muster.purse.price(kind.cost), partial(self._try, partial(muster.recruit, kind))
            short = muster.cannot_take(price["money"]) is not None
            button.present(
                Stock(
                    kind.id,
                    kind.name,
                    portrait(kind.id, self._side, 32),
                    price,
                    definition_tip(kind),
                    take,
                    short=short,
                )
            )

    def _offer(self, name: str, options: dict[Any, str], chosen: object, choose: Callable[[Any], None]) -> None:
        row: Choices = self.get_node(name)
        row.offer(options, chosen, choose)
