"""What happened, in a line each: for the round's news, a fight's outcome, and the terminal."""

from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.words import called, name_of, place, realm_name
from scenes.ui.line import Fact
from shrinehold.content.resources import spell_out
from shrinehold.content.wording import bold, phrase, plural
from shrinehold.core.game import Event
from shrinehold.kingdom import events as happened
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.view import KingdomView


def narrate(view: KingdomView, event: Event) -> Fact | None:
    """Nothing for what is plain to see, or does not concern the player."""
    match event:
        case happened.Produced(hunger=hunger) if hunger:
            told = phrase("You were {food} food short. Happiness fell to {share}%.", food=hunger, share=event.happiness)
            return Fact("unhappy", told)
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
    return 0 if isinstance(event, happened.RivalFought | happened.Built) else 2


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
