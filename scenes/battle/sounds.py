"""What a battle sounds like."""

from scenes.battle.words import used
from scenes.content.shelf import shelf
from scenes.sound import speaker
from shrinehold.battle import events as happened
from shrinehold.battle.definitions.skills import Item, Usable
from shrinehold.battle.fields.masks import HEXES, NOWHERE
from shrinehold.battle.view import BattleView
from shrinehold.core.game import Event

_MOVES = {"walk": "unit_step", "leap": "unit_leap", "shove": "unit_push", "teleport": "unit_leap", "undo": "ui_undo"}
_PLAIN: dict[type, str] = {
    happened.Reacted: "unit_react",
    happened.Dodged: "hit_dodged",
    happened.Missed: "hit_dodged",
    happened.Unharmed: "hit_metal",
    happened.Arrived: "unit_arrive",
    happened.Transformed: "spell_cast",
    happened.Converted: "unit_tamed",
    happened.Refreshed: "unit_boon",
    happened.Claimed: "battle_banner",
    happened.Healed: "unit_heal",
    happened.Cleansed: "unit_cleanse",
    happened.Delayed: "battle_delay",
    happened.TurnSkipped: "battle_delay",
    happened.Triggered: "duel_trigger",
    happened.GroundChanged: "duel_tile",
    happened.Fell: "unit_fall",
    happened.BannerHeld: "battle_banner",
    happened.MoveAnnounced: "battle_warning",
    happened.PhaseBegan: "battle_phase",
}


def sound(view: BattleView, event: Event, shared: bool) -> None:
    """`view` is from after the event."""
    if isinstance(event, happened.BattleEnded):  # The end screen has its own.
        return
    unit = view.state.units[event.unit]  # type: ignore[attr-defined]
    kit = view.kit(unit)
    name, of = _PLAIN.get(type(event)), kit.kind.id
    match event:
        case happened.TurnBegan():
            name = "turn_own" if shared or not unit.side else "turn_rival"
        case happened.Moved(how=how):
            name = _MOVES[how]
        case happened.Used(ability=id):
            name, of = _of_ability(used(kit, id)), id or of
        case happened.Hurt() if kit.structure:
            name = "hit_building"
        case happened.Fell() if kit.structure or kit.boss:
            name = "building_wrecked" if kit.structure else "battle_boss_falls"
        case happened.Arrived(revived=False) if unit.id in view.terms.late:
            name = "battle_reinforcements"
        case happened.Hurt(terms=terms):
            name = "unit_bump" if terms[0][0] == "collision" else _own_sound(terms[0][0])
            name = name or ("hit_metal" if any(why == "guard" and by < 0 for why, by in terms) else "hit_body")
        case happened.StatusGained(status=id):
            name = _own_sound(f"battle_statuses/{id}") or ("unit_bane" if view.terms.book.harmful(id) else "unit_boon")
        case happened.TamingTried(tamed=tamed):
            name = "unit_tamed" if tamed else "unit_untamed"
    if name:
        speaker.play(name, of=of, pan=0 if unit.hex == NOWHERE else HEXES.place(unit.hex)[0] / (HEXES.width - 1) - 0.5)


def herald(view: BattleView) -> None:
    if view.state.phase == "deploy" and any(kit.boss for kit in view.kits):
        speaker.play("battle_phase")
    elif view.state.phase == "deploy" and view.terms.horoscope:
        speaker.play("battle_horoscope", of=view.terms.horoscope.id)


def follow_danger(view: BattleView, side: int) -> None:
    speaker.music("battle", danger(view, side))


def danger(view: BattleView, side: int) -> float:
    """None before the first turn and after the last. It grows as the band, or its hunted leader, bleeds."""
    state, terms = view.state, view.terms
    if state.phase in ("deploy", "over"):
        return 0
    band = [unit for unit in state.units if unit.side == side and (unit.hex != NOWHERE or unit.fall)]
    band = [unit for unit in band if not view.kits[unit.id].structure]
    bands = [band, *([unit] for unit in band if unit.id == terms.leader)]
    perils = [
        1 - sum(unit.health for unit in each) / sum(view.kit(unit).health for unit in each) for each in bands if each
    ]
    perils.append(state.clock.now / terms.limit if side == terms.attacker else state.held / terms.rules.hold_turns)
    return min(1.0, 0.35 + 0.85 * max(perils))


def _of_ability(source: Usable) -> str:
    if source.style == "arrows":
        return "shot_arrow"
    if not source.is_hostile(shelf.content):
        return "unit_equip" if isinstance(source, Item) else "spell_cast"
    if source.element or source.style == "spell":
        return _own_sound(f"battle_elements/{source.element}") or "spell_cast"
    return "shot_stone" if source.range > 1 and not source.leap and source.id in shelf.content else "shot_slash"


def _own_sound(address: str) -> str | None:
    """A saved game may name one that a mod has taken away since."""
    name = getattr(shelf.content.get(address), "sound", None)
    return name if name in shelf.content else None
