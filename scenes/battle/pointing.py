"""What the hex under the mouse would mean: the actions of a click there, and all that is shown for them."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from shrinehold.battle.actions import Choose, Move, Place, Tame, Use
from shrinehold.battle.bands.kit import Ability
from shrinehold.battle.events import Used
from shrinehold.battle.fields.masks import APART, NOWHERE
from shrinehold.battle.play.preview import Preview
from shrinehold.battle.state import Unit
from shrinehold.battle.view import BattleView
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex

TAME = "tame it"  # Chosen in place of a skill or an item. No id has a space.


@dataclass
class Pointing:
    side: int
    hex: Hex | None
    banner: Hex | None
    unit: Unit | None = None
    actions: tuple[Action, ...] = ()
    preview: Preview | None = None
    refusal: str | None = None
    chosen: str | None = None  # The skill or item in hand.
    hostile: bool = True
    # The field is painted with one of these three at a time. Over hatching, the reach is only outlined.
    reach: Collection[Hex] = ()  # Where the unit can go, or after an interaction still could.
    range: Collection[Hex] = ()
    hatched: Collection[Hex] = ()
    unsafe: Collection[Hex] = ()
    hidden: Collection[Hex] = ()  # Units that are in range, but out of sight.
    area: Collection[Hex] = ()
    targets: Collection[Hex] = ()
    picked: Collection[Hex] = ()


class Survey:
    """All that a view allows, worked out once, so that moving the mouse costs just one preview."""

    def __init__(self, view: BattleView, side: int, acting: bool) -> None:
        """`side` is whose eyes these are. Without `acting`, it may only look."""
        self.view, self.side, self.acting = view, side, acting
        self.routes = view.routes() if acting else {}
        self.approaches = view.approaches() if acting else {}
        self._threats: dict[int, frozenset[Hex]] = {}
        self.intents = view.intents()
        self._came_from: Hex | None = None

    def threats(self, unit: Unit) -> frozenset[Hex]:
        if unit.id not in self._threats:
            self._threats[unit.id] = frozenset(self.view.threatened_by(unit))
        return self._threats[unit.id]

    @cached_property
    def threatened(self) -> frozenset[Hex]:
        foes = [each for each in self.view.standing() if each.side != self.side]
        return frozenset(hex for each in foes for hex in self.threats(each))

    @cached_property
    def hazards(self) -> frozenset[Hex]:
        return frozenset(self.view.hazards())

    @cached_property
    def unsafe(self) -> frozenset[Hex]:
        return self.threatened | self.hazards

    def threatening(self, hex: Hex) -> list[Unit]:
        return [each for each in self.view.standing() if each.side != self.side and hex in self.threats(each)]

    def ability(self, chosen: str | None) -> Ability | None:
        return self.view.kit(self.view.active).abilities.get(chosen) if self.view.active else None

    def aims(self, chosen: str | None) -> dict[Hex, Use | Tame]:
        """The hexes at which that could be aimed this turn, if need be after a move."""
        ability = self.ability(chosen)
        on_units = ability is not None and ability.target in ("friend", "unit")
        return {
            action.hex: action
            for action in self.approaches
            if (chosen == TAME if isinstance(action, Tame) else action.ability == chosen)
            if not on_units or self.view.at(action.hex)
        }

    def point(
        self, hex: Hex | None, chosen: str | None, held: int | None, all_threats: bool, looking: bool = False
    ) -> Pointing:
        """`chosen` is the skill or item in hand, and `held` the unit that is being deployed."""
        view, state = self.view, self.view.state
        banner = view.field.banner
        shown = Pointing(self.side, hex, None if banner == NOWHERE else banner, None if hex is None else view.at(hex))
        shown.picked = [state.units[id].hex for id in (*state.tied, state.active, held) if id is not None and id >= 0]
        shown.picked = [each for each in shown.picked if each != NOWHERE]
        shown.unsafe = self.unsafe
        if self.acting and state.phase == "deploy":
            shown.reach = view.terms.zones[self.side]
            if held is not None and hex in shown.reach and hex is not None and hex != state.units[held].hex:
                shown.actions = (Place(held, hex),)
        elif self.acting and state.phase == "tie":
            shown.actions = (Choose(shown.unit.id),) if shown.unit and shown.unit.id in state.tied else ()
        elif self.acting and view.active and not looking:
            self._point_in_turn(shown, view.active, chosen)
        if all_threats and not shown.range:
            shown.hatched = self.threatened
        if (
            shown.unit
            and shown.unit.side != self.side
            and not shown.actions
            and not chosen
            and self.threats(shown.unit)
        ):
            shown.hatched, shown.targets = self.threats(shown.unit), ()
        return shown

    def _point_in_turn(self, shown: Pointing, unit: Unit, chosen: str | None) -> None:
        view, hex, aims, ability = self.view, shown.hex, self.aims(chosen), self.ability(chosen)
        stand = unit.hex
        shown.chosen, shown.hostile = chosen, bool(ability and ability.hostile)
        shown.targets = [each for each in aims if view.at(each) and (not ability or ability.target != "hex")]
        shown.reach = (
            {unit.hex, *self.routes} if self.routes and (not chosen or not ability or ability.target == "self") else ()
        )
        if hex is not None and hex in aims:
            stand = self._stand_for(aims[hex], unit)
            shown.actions = (aims[hex],) if stand == unit.hex else (Move(stand), aims[hex])
        elif hex is not None and hex in self.routes and not chosen:
            stand = self._came_from = hex
            shown.actions = (Move(hex),)
        elif hex is not None and chosen:
            shown.refusal = view.refusal(Tame(hex) if chosen == TAME else Use(hex, chosen))
        elif hex is not None and hex != unit.hex:
            shown.refusal = view.refusal(Use(hex) if shown.unit and shown.unit.side != unit.side else Move(hex))
        if shown.actions:
            shown.preview = preview = view.preview(shown.actions)
            used = next((each for each in preview.events if isinstance(each, Used) and each.unit == unit.id), None)
            if not isinstance(shown.actions[-1], Move):
                shown.reach = {preview.units[unit.id].hex, *preview.reach} if preview.reach else ()
            if used and ability and ability.source.has_area:
                shown.area = view.area(ability, stand, used.hex)
        if ability and ability.range > 1 and not view.unavailable(ability):
            unseen = view.hidden_from(stand, ability.range) if ability.source.sight and ability.hostile else ()
            shown.hidden = [each for each in unseen if (other := view.at(each)) and other.side != unit.side]
            # A shot that is already lined up shows where the unit can go afterwards.
            if chosen and not shown.reach:
                shown.range = {
                    each for each in view.in_range(ability, stand) if view.field.grounds[each].look != "none"
                }
        if shown.actions and isinstance(shown.actions[-1], Move):
            shown.targets = [each for each, action in aims.items() if stand in self.approaches[action]]

    def _stand_for(self, action: Use | Tame, unit: Unit) -> Hex:
        """Where it is, if that will do. Hand to hand, the side from which the mouse came. Else the nearest.

        It is sent into a hazard, or under a boss's announced move, only if no other hex will do.
        """
        stands, grounds = self.approaches[action], self.view.field.grounds
        ability = self.ability(action.ability) if isinstance(action, Use) else None
        if ability and ability.target in ("friend", "unit") and action.hex == unit.hex:
            return unit.hex
        if unit.hex in stands:
            return unit.hex
        stands = [hex for hex in stands if hex not in self.hazards] or stands
        came_from, close = self._came_from, not ability or ability.range == 1
        if came_from is not None and close and came_from in stands and APART[came_from][action.hex] == 1:
            return came_from
        return min(stands, key=lambda hex: (self.routes[hex].cost, -grounds[hex].height, -grounds[hex].cover))
