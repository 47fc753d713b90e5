"""What a battle sounds like."""

from scenes.sound import speaker
from shrinehold.battle import events as happened
from shrinehold.battle.kit import Ability
from shrinehold.battle.masks import HEXES, NOWHERE
from shrinehold.battle.view import BattleView
from shrinehold.core.game import Event

_MOVES = {"walk": "unit_step", "leap": "unit_leap", "shove": "unit_push", "undo": "ui_undo"}
_ELEMENTS = {
    "fire": "shot_fire",
    "frost": "shot_frost",
    "electric": "shot_lightning",
    "holy": "hit_blessing",
    "dark": "shot_curse",
    "venom": "shot_water",
}
_PLAIN: dict[type, str] = {
    happened.Reacted: "unit_react",
    happened.Dodged: "hit_dodged",
    happened.Healed: "unit_heal",
    happened.Cleansed: "unit_cleanse",
    happened.Delayed: "battle_delay",
    happened.Fell: "unit_fall",
    happened.BannerHeld: "battle_banner",
}


def sound(view: BattleView, event: Event, shared: bool) -> None:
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
        case happened.Used(ability=id) if ability := kit.abilities.get(id) or kit.answer:
            name, of = _of_ability(ability), id or of
        case happened.Hurt(terms=terms):
            name = {"poison": "hit_curse", "collision": "unit_bump"}.get(terms[0][0])
            name = name or ("hit_metal" if any(why == "guard" and by < 0 for why, by in terms) else "hit_body")
        case happened.StatusLaid(status=status):
            name = "unit_web" if status.condition == "rooted" else "unit_bane" if status.harmful else "unit_boon"
        case happened.TamingTried(tamed=tamed):
            name = "unit_tamed" if tamed else "unit_untamed"
    if name:
        speaker.play(name, of=of, pan=0 if unit.hex == NOWHERE else HEXES.place(unit.hex)[0] / (HEXES.width - 1) - 0.5)


def herald(view: BattleView) -> None:
    if view.state.phase == "deploy" and view.terms.horoscope:
        speaker.play("battle_horoscope", of=view.terms.horoscope.id)


def follow_danger(view: BattleView, side: int) -> None:
    speaker.music("battle", danger(view, side))


def danger(view: BattleView, side: int) -> float:
    """None before the first turn and after the last. It grows as the band, or its hunted leader, bleeds."""
    state, terms = view.state, view.terms
    if state.phase in ("deploy", "over"):
        return 0
    band = [unit for unit in state.units if unit.side == side and (unit.hex != NOWHERE or unit.fall)]
    bands = [band, *([unit] for unit in band if unit.id == terms.leader)]
    perils = [1 - sum(unit.health for unit in each) / sum(view.kit(unit).health for unit in each) for each in bands]
    perils.append(state.clock.now / terms.limit if side == terms.attacker else state.held / terms.rules.hold_turns)
    return min(1.0, 0.35 + 0.85 * max(perils))


def _of_ability(ability: Ability) -> str:
    source = ability.source
    if source.style == "arrows":
        return "shot_arrow"
    if not ability.hostile:
        return "unit_equip" if ability.item else "spell_cast"
    if source.element or source.style == "spell":
        return _ELEMENTS.get(source.element or "", "spell_cast")
    return "shot_stone" if ability.range > 1 and not ability.leap and ability.id else "shot_slash"
