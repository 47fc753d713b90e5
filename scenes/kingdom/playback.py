"""Plays a kingdom's events on the map, one after another, and gathers the round's news."""

from collections.abc import Callable, Sequence

from godot import Vector2
from scenes.battle.veterans.words import growth_facts
from scenes.kingdom import occasions
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.hud.hud import Hud
from scenes.kingdom.map.signs import features
from scenes.kingdom.map.world_map import WorldMap
from scenes.kingdom.narration import WEIGHTIEST, narrate, weight
from scenes.kingdom.occasions import Occasion
from scenes.kingdom.seat import Seat, Survey
from scenes.kingdom.words import name_of, status_address
from scenes.play.playback import Playback, Show
from scenes.settings.current import settings
from scenes.sound import speaker
from scenes.ui.ending import Tale
from scenes.ui.line import Fact
from scenes.ui.palette import BAD, GOOD
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom import events as happened
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.state import PLAYER

SOUNDS: dict[type[Event], str] = {
    happened.Demolished: "building_wrecked",
    happened.Undone: "ui_undo",
    happened.Traded: "spend_resources",
    happened.Joined: "unit_recruit",
    happened.Left: "unit_fall",
    happened.Outfitted: "unit_equip",
    happened.Promoted: "gain_level",
    happened.Tended: "unit_heal",
    happened.Deployed: "kingdom_garrison",
    happened.Prepared: "kingdom_garrison",
    happened.EncounterBegan: "kingdom_march",
    happened.RealmFell: "kingdom_realm_falls",
    happened.RaidAnnounced: "kingdom_warning",
    happened.RaidCalledOff: "ui_notice",
    happened.RaidArrived: "kingdom_raid",
    happened.Befell: "kingdom_event",
    happened.RoundBegan: "kingdom_round",
    happened.Explored: "kingdom_explore",
    happened.Looted: "kingdom_treasure",
    happened.HeroGrew: "kingdom_hero",
    happened.Renamed: "ui_select",
    happened.Learned: "kingdom_unlock",
    happened.Massed: "kingdom_massing",
    happened.TruceMade: "kingdom_truce",
    happened.Tribute: "gain_money",
}
MARCH, SPREAD, STEP = 0.55, 0.9, 1 / 60


class KingdomPlayback(Playback):
    def __init__(self, seat: Seat, world_map: WorldMap, hud: Hud, tell: Callable[[Fact], None]) -> None:
        super().__init__()
        self._seat, self._map, self._hud, self._tell = seat, world_map, hud, tell
        self._news: list[tuple[int, Fact]] = []
        self._overran = False  # An overrun has no dialog, so the news tells of it.
        self.tale: Tale | None = None  # What a fight's own screen had to say of its end.

    @property
    def held(self) -> bool:
        return bool(self._hud.dialogs.awaited)

    def show(self) -> Show:
        began, self._after = None, self._seat.peek()  # It has the names of tiles that these events reveal.
        while self.events:
            event = self.events.popleft()
            began = event.round if isinstance(event, happened.RoundBegan) else began
            yield from self._one(event)
        news = [fact for _, fact in sorted(self._news, key=lambda each: -each[0])]
        if began or self._overran:
            self._seat.chosen = None  # Its tile's panel would take the place of the news.
            title = tr("News of round {round}", round=self._after.state.round)
            self._hud.news.tell(title, news if began else [*news, *self._hud.news.facts])
        if began:
            self._hud.announcer.herald(tr("Round {round}", round=began))
        self._news, self._overran = [], False

    def _one(self, event: Event) -> Show:
        view, hud = self._after, self._hud
        if sound := SOUNDS.get(type(event)):
            speaker.play(sound)
        if fact := narrate(view, event):
            self._news.append((weight(event), fact))
            self._tell(fact)
        match event:
            case happened.Produced():
                speaker.play("kingdom_hunger" if event.hunger else "gain_money")
                hud.stores.bump(event.goods)
            case happened.Built():
                yield from self._build(event)
            case happened.WonderBegun(realm=realm) if realm == PLAYER:
                speaker.play("building_placed", of=event.building)
                self._map.pop(event.hex)
            case happened.Explored(tiles=tiles):
                self._reveal(tiles)
            case happened.Spoke(realm=realm) if event.occasion != "fall":
                hud.announcer.speak(view.realms()[realm], event.occasion)
            case happened.TruceEnded(broken_by=int()):
                speaker.play("kingdom_betrayal")
            case happened.Demolished():
                buildings = list(self._map.buildings)
                buildings[event.hex] = tuple(each for each in buildings[event.hex] if each != event.building)
                self._map.present(self._map.owners, buildings)
            case happened.Triggered():
                hud.stores.bump(event.goods)
            case happened.Unlocked(realm=realm) if realm == PLAYER:
                unlock = view.content.of(Unlock)[event.unlock]
                if unlock.begins_age:
                    yield from self._proclaim(occasions.new_age(view, unlock))
                else:
                    speaker.play("kingdom_unlock")
            case happened.StatusChanged(gained=True, hex=int(hex)) if self._in_sight(hex):
                status = view.content.get(address := status_address(event.status))
                hud.announcer.call_out(hex, name_of(address), BAD if getattr(status, "harmful", False) else GOOD)
                self._map.pop(hex)
            case happened.Taken():
                yield from self._take(event)
            case happened.RivalFought() if self._in_sight(event.hex):
                yield from self._sally(event)
            case happened.RaidArrived(raid=raid):
                self._map.camera.reveal(self._map.places.of(raid.target))
                yield from self._march(raid.band.recruits[0].kind, raid.realm, raid.origin, raid.target)
            case happened.RaidAnnounced(raid=raid):
                self._map.camera.reveal(self._map.places.of(raid.target))
            case happened.RealmFell(realm=realm, by=by) if PLAYER not in (realm, by):
                self._map.camera.reveal(self._map.places.of(view.world.capitals[realm]))
                yield from self._proclaim(occasions.rival_conquered(view, event))
            case happened.Fought():
                yield from self._fought(event)
            case happened.Befell() if not self._seat.automatic:
                hud.dialogs.tell_of(event)
                yield 0

    def _fought(self, fight: happened.Fought) -> Show:
        """What it changed on the map is seen first, and then told."""
        self._map.camera.reveal(self._map.places.of(fight.hex))
        word = tr("Overrun") if fight.way == "overrun" else tr("Victory") if fight.won else tr("Defeat")
        self._hud.announcer.call_out(fight.hex, word, GOOD if fight.won else BAD)
        yield 0.35
        sequels, known = [], len(self._news)
        while self.events and occasions.follows_from(fight, event := self.events[0]):
            sequels.append(self.events.popleft())
            yield from self._one(event)
        yield 0.3
        told, self.tale = occasions.fight_over(self._seat.survey, self._after, fight, sequels, self.tale), None
        if fight.way == "overrun" and not told.grand:
            grown = growth_facts([each for each, _ in told.veterans], [each for _, each in told.veterans])
            self._news[known:] = [(WEIGHTIEST, each) for each in (Fact("flag", told.story), *told.facts, *grown)]
            self._overran = True
        elif told.grand or self._after.state.phase != "over":  # The ending tells of the last fight.
            yield from self._proclaim(told)

    def _proclaim(self, occasion: Occasion) -> Show:
        if self._seat.automatic:
            self._hud.announcer.herald(occasion.title)
        else:
            self._hud.dialogs.close()
            self._hud.dialogs.outcome.present(occasion)
        yield 0

    def _reveal(self, tiles: Sequence[Hex]) -> None:
        view, owners, buildings = self._after, list(self._map.owners), list(self._map.buildings)
        for hex in tiles:
            owners[hex], buildings[hex] = view.state.owners[hex], view.state.buildings[hex]
            self._map.pop(hex)
        self._map.reshape(view.world, features(Survey(view)))
        self._map.present(owners, buildings)

    def _build(self, built: happened.Built) -> Show:
        buildings = list(self._map.buildings)
        buildings[built.hex] = (*buildings[built.hex], built.building)
        if self._in_sight(built.hex):
            self._map.present(self._map.owners, buildings)
            self._map.pop(built.hex)
        if built.realm == PLAYER:
            speaker.play("building_placed", of=built.building)
            if (plan := self._after.content.of(Building)[built.building]).rounds:
                self._map.camera.reveal(self._map.places.of(built.hex))
                yield from self._proclaim(occasions.wonder_stands(self._after, plan, built.hex))

    def _take(self, taken: happened.Taken) -> Show:
        """The land changes hands in rings, outwards from the tile that was fought over."""
        places, first = self._map.places, self._map.places.of(taken.tiles[0])
        if PLAYER in (taken.realm, *taken.former):
            speaker.play("kingdom_conquest" if taken.realm == PLAYER else "kingdom_loss")
        rings: dict[int, list[Hex]] = {}
        for hex in taken.tiles:
            rings.setdefault(round(places.near(places.of(hex), first).distance_to(first) / 80), []).append(hex)
        for _, ring in sorted(rings.items()):
            owners = list(self._map.owners)
            for hex in ring:
                owners[hex] = taken.realm
                self._map.pop(hex)
            self._map.present(owners, self._map.buildings)
            if any(map(self._in_sight, ring)):
                yield min(0.2, SPREAD / len(rings))

    def _sally(self, fight: happened.RivalFought) -> Show:
        view = self._after
        origin = next((each for each in view.world.links[fight.hex] if self._map.owners[each] == fight.realm), None)
        if origin is not None:
            yield from self._march(view.state.realms[fight.realm].hero, fight.realm, origin, fight.hex, MARCH * 0.7)
        if not fight.won:
            self._hud.announcer.call_out(fight.hex, tr("Repelled"), BAD)

    def _march(self, kind: str, realm: int, origin: Hex, target: Hex, seconds: float = MARCH) -> Show:
        if settings.reduced_motion:
            return
        start, end = self._map.places.way((origin, target))
        paint, steps = arms_of(realm).paint if realm >= 0 else "foe", round(seconds / STEP)
        for step in range(steps + 1):
            share = step / steps
            at = start.lerp(end, share) + Vector2(0, 14 - 20 * (share * 3 % 1) * (1 - share * 3 % 1))
            facing = 1 if end.x >= start.x else -1
            self._map.marchers = [self._map.stage.figure(kind, paint, at.x, at.y, 0.5, facing=facing)]
            yield STEP
        self._map.marchers = []

    def _in_sight(self, hex: Hex) -> bool:
        return self._map.camera.screen.has_point(self._map.on_screen(hex))
