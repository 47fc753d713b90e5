"""What happened, in a line each: for the round's news, a fight's outcome, and the terminal."""

from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.words import called, name_of, place, realm_name, spell_out, status_address
from scenes.ui.line import Fact
from shrinehold.content.wording import bold, joined, phrase, plural
from shrinehold.core.game import Event
from shrinehold.kingdom import events as happened
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.views.view import KingdomView


def narrate(view: KingdomView, event: Event) -> Fact | None:
    """Nothing for what is plain to see, or does not concern the player."""
    match event:
        case happened.Produced(hunger=hunger) if hunger:
            told = phrase("You were {food} food short. Happiness fell to {share}%.", food=hunger, share=event.happiness)
            return Fact("unhappy", told)
        case happened.Produced(unpaid=unpaid) if unpaid:
            told = phrase(
                "Your [upkeep] was {goods} short. Happiness fell to {share}%.",
                goods=spell_out(unpaid),
                share=event.happiness,
            )
            return Fact("unhappy", told)
        case happened.Triggered():
            changes = [
                ("+" if amount > 0 else "") + spell_out({id: amount}) for id, amount in event.goods.items() if amount
            ]
            mood = phrase("{change:+} [happiness]", change=event.cheer) if event.cheer else ""
            told = joined([*changes, mood], ", ")
            return (
                Fact("star", phrase("{cause}: {changes}.", cause=bold(name_of(event.host)), changes=told))
                if told
                else None
            )
        case happened.StatusChanged():
            return _status(view, event)
        case happened.Unlocked(realm=realm) if realm != PLAYER:
            told = phrase("{realm} unlocked {what}.", realm=realm_name(view, realm), what=name_of(event.unlock))
            return Fact(arms_of(realm).crest, told)
        case happened.Built(realm=realm) if realm > PLAYER and getattr(view.content[event.building], "unique", False):
            told = phrase("{realm} built {what}.", realm=realm_name(view, realm), what=bold(name_of(event.building)))
            return Fact(arms_of(realm).crest, told)
        case happened.Demolished(wrecked=True) if view.state.owners[event.hex] == PLAYER:
            told = phrase("{what} on {tile} was destroyed.", what=name_of(event.building), tile=place(view, event.hex))
            return Fact("warning", told)
        case happened.Produced():
            gains = spell_out({each: amount for each, amount in event.goods.items() if amount > 0})
            return Fact("money", phrase("Your land gave {goods}.", goods=gains)) if gains else None
        case happened.Built(realm=realm, by_steward=True) if realm == PLAYER:
            what = name_of(event.building)
            return Fact("build", phrase("The steward built {what} on {tile}.", what=what, tile=place(view, event.hex)))
        case happened.Taken():
            return _taken(view, event)
        case happened.RealmFell(realm=realm) if realm != PLAYER:
            return Fact("crown", phrase("{realm} has fallen.", realm=bold(realm_name(view, realm))))
        case happened.RivalFought(won=False):
            rival, tile = realm_name(view, event.realm), place(view, event.hex)
            return Fact(arms_of(event.realm).crest, phrase("{realm} failed to take {tile}.", realm=rival, tile=tile))
        case happened.RaidAnnounced(raid=raid):
            return Fact(
                "skull",
                phrase("{raiders} set out for {tile}.", raiders=name_of(raid.kind), tile=place(view, raid.target)),
            )
        case happened.RaidCalledOff(raid=raid):
            return Fact("tick", phrase("The raid on {tile} is called off.", tile=place(view, raid.target)))
        case happened.Joined(how="tamed" | "event"):
            return Fact("tame", phrase("{unit} has joined you.", unit=bold(called(event.recruit))))
        case happened.Left(why="dead"):
            return Fact("skull", phrase("{unit} is dead.", unit=bold(called(event.recruit))))
        case happened.Left(why="no_quarters"):
            return Fact("quarters", phrase("{unit} found no quarters, and left.", unit=bold(called(event.recruit))))
    return None


def weight(event: Event) -> int:
    """For the order of the news: what befalls the player comes before what rivals do among themselves."""
    if isinstance(event, happened.Taken):
        return 3 if PLAYER in (event.realm, *event.former) else 1
    return 0 if isinstance(event, happened.RivalFought | happened.Built | happened.Unlocked) else 2


def _status(view: KingdomView, event: happened.StatusChanged) -> Fact:
    unit = next((each for each in view.state.realms[PLAYER].units if each.id == event.unit), None)
    who = (
        called(unit.recruit) if unit else realm_name(view, event.realm) if event.hex is None else place(view, event.hex)
    )
    status = bold(name_of(status_address(event.status)))
    if event.gained:
        return Fact("up", phrase("{who} now has {status}.", who=who, status=status))
    return Fact("down", phrase("{who} no longer has {status}.", who=who, status=status))


def _taken(view: KingdomView, event: happened.Taken) -> Fact:
    tile, more, realm = place(view, event.tiles[0]), len(event.tiles) - 1, realm_name(view, event.realm)
    if event.realm == PLAYER:
        told = plural(
            "You took {tile}, and {n} tile with it.", "You took {tile}, and {n} tiles with it.", more, tile=tile
        )
        return Fact("flag", told if more else phrase("You took {tile}.", tile=tile))
    if PLAYER in event.former:
        lost = event.former.count(PLAYER)
        told = plural("You lost {n} tile, at {tile}.", "You lost {n} tiles, at {tile}.", lost, tile=tile)
        return Fact("warning", told if more else phrase("You lost {tile}.", tile=tile))
    told = plural(
        "{realm} took {tile} and {n} tile more.",
        "{realm} took {tile} and {n} tiles more.",
        more,
        realm=realm,
        tile=tile,
    )
    return Fact(arms_of(event.realm).crest, told if more else phrase("{realm} took {tile}.", realm=realm, tile=tile))
