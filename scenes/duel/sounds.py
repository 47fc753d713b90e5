"""What each event sounds like, and how much danger the music hears in a position."""

from scenes.sound import speaker
from shrinehold.core.game import Event
from shrinehold.duel import events as happened
from shrinehold.duel import hearts
from shrinehold.duel.board.compass import steps
from shrinehold.duel.definitions.cards import Spell
from shrinehold.duel.definitions.statuses import DuelStatus
from shrinehold.duel.view import DuelView

PLAIN: dict[type[Event], str] = {
    happened.Arrived: "unit_arrive",
    happened.StoppedShort: "unit_bump",
    happened.Turned: "unit_turn",
    happened.Activated: "spell_cast",
    happened.Triggered: "duel_trigger",
    happened.Stirred: "unit_spin",
    happened.Dodged: "unit_leap",
    happened.Left: "unit_leap",
    happened.Discarded: "card_discard",
    happened.Died: "unit_fall",
    happened.TileChanged: "duel_tile",
    happened.Marked: "duel_mark",
    happened.Redrew: "card_shuffle",
    happened.Drew: "card_draw",
    happened.ManaGained: "gain_mana",
    happened.Blinded: "duel_blind",
}
STEPS = {"walk": "unit_step", "push": "unit_push", "leap": "unit_leap", "undo": "ui_undo"}
HEARTS: dict[happened.Cause, str] = {
    "damage": "hit_body",
    "middle": "hit_blast",
    "doom": "duel_doom",
    "heal": "unit_heal",
    "gain": "unit_boon",
    "curse": "hit_curse",
    "payment": "gain_energy",
    "loss": "hit_blast",
    "change": "duel_hearts",
}
CHANGES: dict[happened.Change, str] = {
    "armed": "unit_equip",
    "disarmed": "unit_disarm",
    "repaired": "unit_equip",
    "transformed": "spell_cast",
    "converted": "unit_bane",
}
SAFE_HEARTS = 10
LAST_HEARTS = 3


def sound_of(view: DuelView, event: Event) -> str | None:
    match event:
        case happened.Stepped(how=how):
            return STEPS[how]
        case happened.Struck(who=who, target=target, damage=damage):
            shot = f"shot_{view.world.book.fighters[who.card].shot}"
            return "hit_blocked" if not damage else shot if steps(who.cell, target.cell) > 1 else "shot_slash"
        case happened.HeartsChanged(who=who, before=before, cause=cause):
            return "hit_armour" if before.count("stone") > who.hearts.count("stone") else HEARTS[cause]
        case happened.EnergyChanged(by=by, paid=False):
            return "gain_energy" if by > 0 else "unit_bane"
        case happened.Changed(change=change):
            return CHANGES[change]
        case happened.StatusChanged(status=id, gained=True) if status := view.content.of(DuelStatus).get(id):
            return status.sound or ("unit_bane" if status.harmful else "unit_boon")
        case happened.Played(card=card):
            return "spell_cast" if isinstance(view.content[card], Spell) else "card_play"
        case happened.TurnBegan(seat=seat):
            return "turn_own" if seat == view.seat else "turn_rival"
    return PLAIN.get(type(event))


def sound(view: DuelView, event: Event) -> None:
    if not (name := sound_of(view, event)):
        return
    if isinstance(event, happened.Befell):
        speaker.play(name, of=event.who.card, pan=event.who.cell[0] / (view.state.size - 1) - 0.5)
    else:
        speaker.play(name, of=event.card if isinstance(event, happened.Played) else "")


def danger(view: DuelView) -> float:
    """Half once the sides are at blows, and the rest as a hero's hearts or the rounds run out."""
    state = view.state
    if state.outcome:
        return 0
    fewest = min(hearts.toughness(each.hearts) for each in state.entities if each.hero)
    failing = max(0, min(1, (SAFE_HEARTS - fewest) / (SAFE_HEARTS - LAST_HEARTS)))
    own, enemies = view.world.enemies(1 - view.seat), view.world.enemies(view.seat)
    met = any(steps(one.cell, other.cell) <= 2 for one in own for other in enemies)
    return 1 if state.round >= view.rules.doom_round else max(failing, 0.5 * met)
