"""What a siege's events sound like, and how tense its music is."""

from collections.abc import Sequence

from scenes.sound import speaker
from shrinehold.core.game import Event
from shrinehold.siege import events as happened
from shrinehold.siege.combat.armour import Mark
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.statuses import SiegeStatus
from shrinehold.siege.map.land import GRID
from shrinehold.siege.view import SiegeView

PLAIN: dict[type[Event], str] = {
    happened.MorningCame: "siege_morning",
    happened.CardDrawn: "card_draw",
    happened.Exhausted: "building_exhausted",
    happened.InfluenceGrew: "siege_influence",
    happened.RoadChanged: "siege_road",
    happened.DayStarted: "siege_horn",
    happened.BuildingHurt: "hit_building",
    happened.Mended: "unit_heal",
    happened.Missed: "hit_blocked",
    happened.StatusResisted: "hit_blocked",
    happened.SoldierCame: "unit_arrive",
    happened.Paid: "spend_resources",
    happened.Transformed: "unit_boon",
    happened.Pushed: "unit_push",
    happened.Strengthened: "unit_boon",
    happened.GotThrough: "siege_breach",
    happened.Healed: "unit_heal",
    happened.Wrecked: "building_wrecked",
    happened.Repaired: "building_repaired",
    happened.Trained: "building_trained",
    happened.Delivered: "siege_delivered",
    happened.LevelReached: "gain_level",
    happened.DayEnded: "siege_dusk",
    happened.Rerolled: "card_shuffle",
    happened.UpgradeBought: "spend_resources",
    happened.Specialised: "siege_branch",
    happened.Moved: "building_placed",
    happened.Sold: "building_exhausted",
    happened.WaveCalled: "siege_call",
    happened.PhaseBegan: "siege_phase",
}
MARKS = {
    "pieces": "hit_armour",
    "body": "hit_body",
    "instant": "hit_instant",
    "blessing": "hit_blessing",
    "curse": "hit_curse",
    "blocked": "hit_blocked",
    "resisted": "hit_blocked",
    "immune": "hit_blocked",
}
WIDTH = 0.6  # Of the stereo field that the map takes.


def sound_events(view: SiegeView, events: Sequence[Event]) -> None:
    """A crowd makes each sound once in a frame."""
    heard: dict[tuple[str, str], Event] = {}
    for event in events:
        if sound := sound_of(view, event):
            heard[sound] = event
    for (name, about), event in heard.items():
        spot = getattr(event, "at", None)
        speaker.play(name, of=about, pan=(spot[0] / GRID.width * 2 - 1) * WIDTH if spot else 0)


def sound_of(view: SiegeView, event: Event) -> tuple[str, str] | None:
    """Its name, and the id of what it is about."""
    if name := PLAIN.get(type(event)):
        return name, ""
    match event:
        case happened.Hurt() | happened.SoldierHurt():
            return _of_mark(event.marks[0]), ""
        case happened.StatusGained() if status := view.content.of(SiegeStatus).get(event.status):
            return _of_status(status), ""
        case happened.AssaultBegan() if event.number > 1:
            return "siege_assault", ""
        case happened.Killed():
            enemy = view.content.of(Enemy).get(event.enemy)
            return "siege_split" if enemy and enemy.leaves else "unit_fall", ""
        case happened.Invoked() if view.commander and event.card == view.commander.id:
            return "siege_command", event.card
        case happened.SoldierLeft() if event.fell:
            return "unit_fall", event.soldier
        case happened.Fired():
            return f"shot_{event.shot}", ""
        case happened.Spawned():
            return "siege_boss" if view.content.of(Enemy)[event.enemy].boss else "siege_spawn", event.enemy
        case happened.CardPlayed():
            return "card_play", event.card
        case happened.Built():
            return "building_placed", event.card
        case happened.Invoked():
            return "spell_cast" if event.temple is None else "spell_temple", event.card
        case happened.Gained():
            return f"gain_{max(event.resources, key=event.resources.__getitem__)}", ""
    return None


def danger(view: SiegeView) -> float:
    """Calm between waves. By day it rises with the sun, with lives lost, and with a boss."""
    if not view.wave_progress[1] or view.phase in ("dusk", "won", "lost"):
        return 0
    return 1 if view.boss_is_out else min(1, 0.4 + 0.2 * view.daylight + 0.6 * max(0, 1 - view.lives / view.max_lives))


def _of_status(status: SiegeStatus) -> str:
    if status.look.covers:
        return "siege_burrow"
    if status.harmful and "attack" in status.forbids and "move" not in status.forbids:
        return "siege_silence"
    return "unit_slow" if status.harmful else "unit_boon"


def _of_mark(mark: Mark) -> str:
    return "hit_metal" if mark.kind == "pieces" and {"metal", "heavy"}.intersection(mark.types) else MARKS[mark.kind]
