"""The kingdom's words in the rules language. A `worth` is counted in resources."""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from shrinehold.content.definition import ID_PATTERN, Text
from shrinehold.content.resources import RESOURCES
from shrinehold.content.wording import phrase, plural, sentence
from shrinehold.core.language import later
from shrinehold.kingdom.definitions.idioms import aura_words
from shrinehold.rules.dialect import EITHER, ENEMY, FRIEND, Deed, Dialect, Moment, Stat, Who

Sort = Literal["realm", "tile", "building", "unit", "unlock"]
REALM, TILE, BUILDING, UNIT = ("realm",), ("tile",), ("building",), ("unit",)
STORED = "stored_"  # Before a resource's id, it makes the stat that says how much of it a realm has.
LIFETIME = 8  # The rounds over which a bot expects a thing to pay.


class Group(NamedTuple):
    sort: Sort
    scope: Literal["own", "foreign", "any", "near", "one"]
    who: Who


def _tiles(about: str, one: str, many: str, side: int, usual: int) -> Group:
    scope: Any = {FRIEND: "own", ENEMY: "foreign", EITHER: "any"}[side]
    return Group("tile", scope, Who(about, one, many, side, usual))


GROUPS = {
    "realm": Group("realm", "one", Who("The realm that it belongs to.", later("the realm"), side=FRIEND)),
    "player": Group("realm", "one", Who("The player's realm.", later("the player"), side=ENEMY)),
    "rivals": Group("realm", "foreign", Who("The other realms.", later("rival"), later("rivals"), ENEMY, 3)),
    "realms": Group("realm", "any", Who("Every realm that stands.", later("realm"), later("realms"), EITHER, 4)),
    "tile": Group("tile", "one", Who("The tile that it is on.", later("its tile"), side=FRIEND)),
    "capital": Group("tile", "one", Who("Its realm's capital.", later("the capital"), side=FRIEND)),
    "neighbours": Group(
        "tile",
        "near",
        Who("The tiles around its own.", later("neighbouring tile"), later("neighbouring tiles"), FRIEND, 4),
    ),
    "tiles": _tiles("Its realm's tiles.", later("tile of the realm"), later("tiles of the realm"), FRIEND, 8),
    "all_tiles": _tiles("Every tile of the world.", later("tile"), later("tiles"), EITHER, 30),
    "allies": _tiles("The same as `tiles`.", later("tile of the realm"), later("tiles"), FRIEND, 8),
    "friends": _tiles("Its realm's tiles but its own.", later("other tile"), later("other tiles"), FRIEND, 7),
    "enemies": _tiles("The tiles of others and the wild.", later("foreign tile"), later("foreign tiles"), ENEMY, 22),
    "others": _tiles("Every tile but its own.", later("other tile"), later("other tiles"), EITHER, 29),
    "everyone": _tiles("The same as `all_tiles`.", later("tile"), later("tiles"), EITHER, 30),
    "buildings": Group(
        "building",
        "own",
        Who("Its realm's buildings.", later("building of the realm"), later("buildings of the realm"), FRIEND, 6),
    ),
    "all_buildings": Group(
        "building", "any", Who("Every building of the world.", later("building"), later("buildings"), EITHER, 20)
    ),
    "units": Group("unit", "own", Who("Its realm's units.", later("unit"), later("units"), FRIEND, 5)),
    "all_units": Group(
        "unit", "any", Who("Every realm's units.", later("unit of any realm"), later("units of any realm"), EITHER, 20)
    ),
    "unlocks": Group(
        "unlock", "own", Who("What its realm has unlocked.", later("unlock"), later("unlocks"), FRIEND, 3)
    ),
}


def _of_realm(own: str, watched: str, past: str, other: str | None = None, **more: Any) -> Moment:
    """Whatever belongs to a realm hears of what happens to that realm."""
    return Moment(own, watched, past, other, FRIEND, of="realm", sorts=REALM, **more)


_TILE = later("that tile")
MOMENTS = {
    "round_start": _of_realm(
        later("each round"),
        later("when {who} starts a round"),
        later("started a round"),
        often=LIFETIME,
        every=later("every {n} rounds"),
    ),
    "round_end": _of_realm(
        later("at the end of each round"), later("when {who} ends a round"), later("ended a round"), often=LIFETIME
    ),
    "arrival": Moment(
        later("at once"), later("when {who} arrives"), later("arrived"), sorts=(*REALM, *BUILDING, *UNIT)
    ),
    "death": Moment(
        later("when it is lost"),
        later("when {who} is lost"),
        later("was lost"),
        sorts=(*REALM, *BUILDING, *UNIT),
        often=0.2,
        posthumous=True,
    ),
    "build": _of_realm(
        later("when the realm builds"), later("when {who} builds"), later("built"), later("that building"), often=5
    ),
    "recruit": _of_realm(
        later("when a unit joins"), later("when a unit joins {who}"), later("recruited"), later("that unit"), often=3
    ),
    "unlock": _of_realm(later("on an unlock"), later("when {who} unlocks something"), later("unlocked"), often=2),
    "trade": _of_realm(later("on a trade"), later("when {who} trades"), later("traded"), often=2),
    "event": _of_realm(later("on an event"), later("when an event befalls {who}"), later("had an event"), often=2),
    "famine": _of_realm(
        later("when food runs short"),
        later("when {who} runs short of food"),
        later("ran short of food"),
        amount=later("the food lacking"),
        often=0.5,
    ),
    "unpaid": _of_realm(
        later("when [upkeep] goes unpaid"),
        later("when {who} cannot pay its [upkeep]"),
        later("left upkeep unpaid"),
        amount=later("the debt"),
        often=0.5,
    ),
    "attack": _of_realm(later("on an attack"), later("when {who} attacks"), later("attacked"), _TILE, often=6),
    "attacked": _of_realm(
        later("when the realm is attacked"), later("when {who} is attacked"), later("was attacked"), _TILE, often=3
    ),
    "raid": _of_realm(
        later("when a [raid] is announced"),
        later("when a [raid] on {who} is announced"),
        later("was threatened by a raid"),
        _TILE,
        often=3,
    ),
    "victory": _of_realm(later("on a victory"), later("when {who} wins a fight"), later("won a fight"), _TILE, often=6),
    "defeat": _of_realm(later("on a defeat"), later("when {who} loses a fight"), later("lost a fight"), _TILE, often=2),
    "conquest": _of_realm(
        later("on a conquest"),
        later("when {who} conquers"),
        later("conquered"),
        _TILE,
        amount=later("the tiles taken"),
        often=5,
    ),
    "land_lost": _of_realm(
        later("when the realm loses a tile"), later("when {who} loses a tile"), later("lost a tile"), _TILE
    ),
    "captured": Moment(
        later("when its tile changes hands"),
        later("when {who} changes hands"),
        later("changed hands"),
        of="tile",
        sorts=TILE,
        often=0.3,
    ),
    "fought": Moment(
        later("after it fights"), later("after {who} fights"), later("fought"), _TILE, EITHER, sorts=UNIT, often=6
    ),
}

_MAKERS = (*REALM, *TILE, *BUILDING)
_RESOURCE_WORDS = {"food": later("food"), "timber": later("timber"), "metal": later("metal"), "money": later("money")}
_STORED_WORDS = {
    "food": later("stored food"),
    "timber": later("stored timber"),
    "metal": later("stored metal"),
    "money": later("stored money"),
}
_PRODUCED = Stat("", "What a building, a tile or a realm produces of it. A mod's resource is a stat too.", LIFETIME, 4)
_KEPT = Stat("", "What a realm has of it. `stored_` goes before a mod's resource too.", usual=20)

# Each stat, and the sorts of thing that have it.
_STATS: dict[str, tuple[Stat, tuple[str, ...]]] = {
    **{id: (_PRODUCED._replace(name=_RESOURCE_WORDS[id]), _MAKERS) for id in RESOURCES},
    **{STORED + id: (_KEPT._replace(name=_STORED_WORDS[id]), REALM) for id in RESOURCES},
    "output": (Stat(later("output"), "Each resource that it produces. Read, their sum.", LIFETIME, 5), _MAKERS),
    "upkeep": (
        Stat(later("[upkeep]"), "Each resource that it costs in a round, `by` that resource.", -LIFETIME, 2),
        (*REALM, *BUILDING, *UNIT),
    ),
    "appetite": (Stat(later("food eaten"), "The food that it eats in a round.", -LIFETIME, 2), (*REALM, *TILE, *UNIT)),
    "cost": (
        Stat(later("prices"), "Each resource of a price that a realm pays, `by` what is bought.", -8, 8),
        REALM,
    ),
    "storage": (Stat(later("storage"), "The most that it keeps of each resource.", 0.01, 999), REALM),
    "loot": (Stat(later("loot"), "Each resource that a won fight brings.", 5, 12), REALM),
    "happiness": (Stat(later("[happiness]"), "From 0 to 100.", usual=90), REALM),
    "cheer": (Stat(later("[happiness] each round"), "Added to happiness each round.", 3, 3), REALM),
    "strain": (
        Stat(later("[strain]"), "The happiness that its size costs in a round, when it is happy.", -3, 15),
        REALM,
    ),
    "age": (Stat(later("age"), "How many ages it has begun.", usual=1), REALM),
    "sweep": (
        Stat(later("steps that a conquest [sweeps]"), "On a globe, each counts for more.", 40, 0),
        REALM,
    ),
    "breach": (Stat(later("enemy [militia] kept out of its attacks"), "One always fights.", 15, 0), REALM),
    "experience": (Stat(later("experience each round"), "For each of its units.", 16, 0), REALM),
    "quarters": (Stat(later("[quarters]"), "How many units it can have.", 6, 6), REALM),
    "fighters": (
        Stat(later("units in a battle"), "How many of its units may fight.", 30, 5, one=later("unit in a battle")),
        REALM,
    ),
    "mercenaries": (Stat(later("[mercenaries|mercenary] each round"), "Up to 4.", 1.5, 0), REALM),
    "trade_rate": (Stat(later("market rate"), "What a trade gives back, up to 100.", 0.2, 60, True), REALM),
    "healing": (Stat(later("healing each round"), "Of a unit's health.", 0.3, 35, True), (*REALM, *UNIT)),
    "raid_strength": (Stat(later("[raid] strength"), "Of the raids on a realm.", -0.4, 100), REALM),
    "hero_hearts": (Stat(later("hero's hearts"), "A rival hero's, in the duel for its capital.", 0.2, 100), REALM),
    "ambition": (Stat(later("ambition"), "A rival's chance to look for land.", 0.1, 50, True), REALM),
    "caution": (Stat(later("caution"), "The least odds at which a rival attacks.", 0.01, 60, True), REALM),
    "patience": (Stat(later("rounds between raids"), "Of a rival.", -0.5, 5, one=later("round between raids")), REALM),
    "honour": (Stat(later("honour"), "A rival's chance to keep a truce.", 0.01, 80, True), REALM),
    "greed": (Stat(later("greed"), "Of a rival, from 0 to 100.", 0.01, 50), REALM),
    "regard": (Stat(later("[regard]"), "A rival's for the player, from -100 to 100.", usual=0), REALM),
    "menace": (Stat(later("menace"), "The strength of its fighters, in percent of the player's.", usual=100), REALM),
    "raids": (Stat(later("announced raids"), "Those on a realm, or on a tile.", usual=1), (*REALM, *TILE)),
    "round": (Stat(later("round"), "Which round it is.", usual=10), (*_MAKERS, *UNIT)),
    "militia": (Stat(later("[militia]"), "Of a tile, or what a building adds to it.", 3, 2), (*TILE, *BUILDING)),
    "guards": (Stat(later("monsters' strength"), "Of those who hold a wild tile.", 0.1, 70), TILE),
    "slots": (Stat(later("plots"), "How many buildings a tile holds, up to 6.", 8, 1), TILE),
    "sea": (Stat(later("sea around it"), "How many of the six hexes around a tile are sea.", usual=2), TILE),
    "health": (Stat(later("health"), "What a unit has left.", usual=25), UNIT),
    "max_health": (Stat(later("full health"), "What a unit has when unhurt.", usual=30), UNIT),
    "strength": (Stat(later("[strength]"), "Of a unit, or of all a realm's.", usual=40), (*REALM, *UNIT)),
}
_DEEDS: dict[str, tuple[Deed, tuple[str, ...]]] = {
    "attack": (Deed(later("cannot attack"), 20), (*REALM, *UNIT)),
    "be_attacked": (Deed(later("cannot be attacked"), -10), (*REALM, *TILE)),
    "raid": (Deed(later("sends no [raids|raid]"), 8), REALM),
    "build": (Deed(later("allows no building"), 8), (*REALM, *TILE)),
    "recruit": (Deed(later("cannot recruit"), 10), REALM),
    "trade": (Deed(later("cannot trade"), 3), REALM),
    "produce": (Deed(later("produces nothing"), 25), _MAKERS),
    "move": (Deed(later("cannot change its post"), 2), UNIT),
    "be_healed": (Deed(later("does not heal"), 4), UNIT),
    "die": (Deed(later("cannot be destroyed"), -3), (*BUILDING, *UNIT)),
}
STAT_SORTS = {word: sorts for word, (_, sorts) in _STATS.items()}
DEED_SORTS = {word: sorts for word, (_, sorts) in _DEEDS.items()}
OPEN_STAT = "a stat, or a resource's id"


class _Stats(dict[str, Stat]):
    """Any other word is a mod's resource, as `check` has seen to."""

    def __missing__(self, word: str) -> Stat:
        return _KEPT if word.startswith(STORED) else _PRODUCED


class _KingdomDialect(Dialect):
    def declaration_of(self, table: str) -> Any:
        if table in ("stats", "changeable", "measures"):
            return Annotated[str, Meta(pattern=ID_PATTERN, max_length=80, extra={"described_as": OPEN_STAT})]
        return super().declaration_of(table)

    def aura_words(self, aura: Any, voice: Any) -> Text:
        return sentence(aura_words(aura, voice))

    def stat_words(self, word: str, voice: Any) -> Text:
        if word in self.stats:
            return super().stat_words(word, voice)
        name: Text = voice.term("resources", word.removeprefix(STORED))
        return phrase("stored {resource}", resource=name) if word.startswith(STORED) else name


def _lasting(rounds: float) -> Text:
    return plural("for {n} round", "for {n} rounds", max(1, int(rounds)))


DIALECT = _KingdomDialect(
    mode="kingdom",
    own_moments=MOMENTS,
    stats=_Stats({word: stat for word, (stat, _) in _STATS.items()}),
    own_deeds={word: deed for word, (deed, _) in _DEEDS.items()},
    own_who={word: group.who for word, group in GROUPS.items()},
    lasting=_lasting,
    time="rounds",
    lifetime=LIFETIME,
    period=later("round"),
    causes={
        "battle": later("a battle"),
        "siege": later("a siege"),
        "duel": later("a duel"),
        "garrison": later("a garrison's fight"),
        "overrun": later("a foregone fight"),
        "truce": later("[truces|truce]"),
        "raid": later("a [raid]"),
        "wild": later("monsters"),
        "victory": later("a victory"),
        "defeat": later("a defeat"),
        "building": later("buildings"),
        "unit": later("recruits"),
        "mercenary": later("[mercenaries|mercenary]"),
        "equipment": later("equipment"),
        "training": later("training"),
        "unlock": later("unlocks"),
    },
)
