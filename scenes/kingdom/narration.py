"""What happened, in a line each: for the round's news, a fight's outcome, and the terminal."""

from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.words import attacker, called, counted, name_of, place, realm_name, spell_out, status_address
from scenes.ui.line import Fact
from shrinehold.content.wording import bold, joined, phrase, plural
from shrinehold.core.game import Event
from shrinehold.core.language import tr
from shrinehold.kingdom import events as happened
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.views.view import KingdomView

WEIGHTIEST = 4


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
        case happened.Sacked(buildings=lost):
            told = phrase(
                "The land around {tile} was [sacked]: {what}.", tile=place(view, event.hex), what=counted(lost)
            )
            return Fact("warning", told)
        case happened.Produced():
            gains = spell_out({each: amount for each, amount in event.goods.items() if amount > 0})
            return Fact("money", phrase("Your land gave {goods}.", goods=gains)) if gains else None
        case happened.Built(realm=realm, by_steward=True) if realm == PLAYER:
            what = name_of(event.building)
            return Fact("build", phrase("The steward built {what} on {tile}.", what=what, tile=place(view, event.hex)))
        case happened.Taken():
            return _taken(view, event)
        case happened.RealmFell(realm=realm, by=by) if PLAYER not in (realm, by):
            fallen, victor = bold(realm_name(view, realm)), realm_name(view, by)
            return Fact("crown", phrase("{realm} has fallen to {victor}.", realm=fallen, victor=victor))
        case happened.RivalFought(won=False):
            rival, tile = realm_name(view, event.realm), place(view, event.hex)
            return Fact(arms_of(event.realm).crest, phrase("{realm} failed to take {tile}.", realm=rival, tile=tile))
        case happened.RaidAnnounced(raid=raid):
            raiders, tile = attacker(view, raid.realm, raid.kind), place(view, raid.target)
            sign = arms_of(raid.realm).crest
            return Fact(sign, phrase("{raiders} set out for {tile}.", raiders=raiders, tile=tile))
        case happened.RaidCalledOff(raid=raid):
            return Fact("tick", phrase("The raid on {tile} is called off.", tile=place(view, raid.target)))
        case happened.Joined(how="tamed" | "event" | "sworn"):
            return Fact("tame", phrase("{unit} has joined you.", unit=bold(called(event.recruit))))
        case happened.Left(why="dead"):
            return Fact("skull", phrase("{unit} is dead.", unit=bold(called(event.recruit))))
        case happened.Left(why="no_quarters"):
            return Fact("quarters", phrase("{unit} found no quarters, and left.", unit=bold(called(event.recruit))))
    return _ambition(view, event) or _dealing(view, event)


def _ambition(view: KingdomView, event: Event) -> Fact | None:
    match event:
        case happened.WonderBegun(realm=realm) if realm != PLAYER:
            told = phrase(
                "{realm} began {wonder}, to stand in round {round}.",
                realm=realm_name(view, realm),
                wonder=bold(name_of(event.building)),
                round=event.due,
            )
            return Fact("wonder", told)
        case happened.WonderLost(realm=realm) if realm == PLAYER:
            wonder, refund = bold(name_of(event.building)), spell_out(event.refund)
            told = phrase("You lost the race for {wonder}, and got back {goods}.", wonder=wonder, goods=refund)
            return Fact("warning", told)
        case happened.Looted(realm=realm):
            landmark = bold(name_of(event.landmark))
            if realm == PLAYER:
                return Fact("chest", phrase("You have won the prize of {landmark}.", landmark=landmark))
            told = phrase("{realm} got to {landmark} first.", realm=realm_name(view, realm), landmark=landmark)
            return Fact("chest", told)
        case happened.HeroGrew(level=level):
            return Fact("level", phrase("Your hero has reached level {level}, and may learn a card.", level=level))
    return None


def _dealing(view: KingdomView, event: Event) -> Fact | None:
    match event:
        case happened.Massed(realm=realm):
            foe = bold(realm_name(view, view.world.capitals.index(event.target)))
            told = phrase("{realm} is massing against {foe}.", realm=realm_name(view, realm), foe=foe)
            return Fact(arms_of(realm).crest, told)
        case happened.TruceMade(realm=realm, until=until):
            told = phrase("A [truce] with {realm} holds until round {n}.", realm=realm_name(view, realm), n=until)
            return Fact("truce", told)
        case happened.TruceEnded(realm=realm, broken_by=None):
            return Fact("truce", phrase("The [truce] with {realm} has run out.", realm=realm_name(view, realm)))
        case happened.TruceEnded(realm=realm, broken_by=by) if by != PLAYER:
            return Fact("warning", phrase("{realm} has broken the [truce].", realm=bold(realm_name(view, realm))))
        case happened.Tribute(realm=realm):
            goods, name = bold(spell_out(event.goods)), realm_name(view, realm)
            if event.paid:
                return Fact("money", phrase("You paid {realm} {goods}.", realm=name, goods=goods))
            return Fact("money", phrase("{realm} paid you {goods}.", realm=name, goods=goods))
    return None


def weight(event: Event) -> int:
    """For the order of the news: what befalls the player comes before what rivals do among themselves."""
    match event:
        case happened.Taken() if PLAYER in (event.realm, *event.former):
            return WEIGHTIEST
        case happened.RaidAnnounced() | happened.TruceEnded() | happened.RealmFell() | happened.WonderLost():
            return WEIGHTIEST
        case happened.Produced():
            return WEIGHTIEST if event.hunger or event.unpaid else 1
        case happened.Taken() | happened.Looted():
            return 2
        case happened.StatusChanged(realm=realm) if realm != PLAYER:
            return 0
        case happened.RivalFought() | happened.Built() | happened.Unlocked():
            return 0
    return 3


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
        by = realm if event.realm >= 0 else tr("Monsters")
        told = plural("{by} took {n} tile from you.", "{by} took {n} tiles from you.", lost, by=by)
        return Fact("warning", told if more else phrase("{by} took {tile} from you.", by=by, tile=tile))
    told = plural(
        "{realm} took {tile} and {n} tile more.",
        "{realm} took {tile} and {n} tiles more.",
        more,
        realm=realm,
        tile=tile,
    )
    return Fact(arms_of(event.realm).crest, told if more else phrase("{realm} took {tile}.", realm=realm, tile=tile))
