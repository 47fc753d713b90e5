"""The battle's words in the rules language."""

from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase, plural
from shrinehold.core.language import later
from shrinehold.rules.dialect import EITHER, ENEMY, FRIEND, Deed, Dialect, Moment, Stat, Who

_TARGET, _ATTACKER, _DAMAGE = later("its target"), later("the attacker"), later("the damage")

MOMENTS = {
    "arrival": Moment(later("on arrival"), later("when {who} arrives"), later("arrived")),
    "turn_start": Moment(
        later("at the start of its turn"), later("when {who} starts a turn"), later("started a turn"), often=6
    ),
    "turn_end": Moment(
        later("at the end of its turn"), later("when {who} ends a turn"), later("ended a turn"), often=6
    ),
    "moved": Moment(
        later("after it walks"), later("after {who} walks"), later("walked"), amount=later("the hexes walked"), often=5
    ),
    "enter": Moment(later("when it enters a hex"), later("when {who} enters a hex"), later("entered a hex"), often=5),
    "use": Moment(
        later("when it uses a skill or an item"),
        later("when {who} uses a skill or an item"),
        later("used a skill or an item"),
        often=3,
    ),
    "attack": Moment(later("before it attacks"), later("before {who} attacks"), later("attacked"), _TARGET, often=4),
    "attacked": Moment(
        later("before it is attacked"), later("before {who} is attacked"), later("was attacked"), _ATTACKER, often=4
    ),
    "strike": Moment(
        later("when it strikes"), later("when {who} strikes"), later("struck"), _TARGET, amount=_DAMAGE, often=4
    ),
    "struck": Moment(
        later("when struck"), later("when {who} is struck"), later("was struck"), _ATTACKER, amount=_DAMAGE, often=3
    ),
    "missed": Moment(later("when it misses"), later("when {who} misses"), later("missed"), _TARGET, often=0.5),
    "dodged": Moment(later("when it dodges"), later("when {who} dodges"), later("dodged"), _ATTACKER, often=0.5),
    "blocked": Moment(
        later("when damage to it is prevented"),
        later("when damage to {who} is prevented"),
        later("had damage prevented"),
        _ATTACKER,
        amount=later("the damage prevented"),
        often=2,
    ),
    "react": Moment(later("when it reacts"), later("when {who} reacts"), later("reacted"), _ATTACKER, often=2),
    "damaged": Moment(
        later("when damaged"), later("when {who} is damaged"), later("was damaged"), _ATTACKER, amount=_DAMAGE, often=3
    ),
    "heal": Moment(
        later("when it heals anyone"),
        later("when {who} heals anyone"),
        later("healed anyone"),
        later("the one healed"),
        FRIEND,
        later("the healing"),
    ),
    "healed": Moment(
        later("when healed"),
        later("when {who} is healed"),
        later("was healed"),
        later("the healer"),
        FRIEND,
        later("the healing"),
    ),
    "pushed": Moment(later("when shoved"), later("when {who} is shoved"), later("was shoved"), _ATTACKER, often=0.5),
    "collided": Moment(
        later("when a unit is shoved into it"),
        later("when a unit is shoved into {who}"),
        later("had a unit shoved into it"),
        later("that unit"),
        EITHER,
        often=0.2,
    ),
    "kill": Moment(later("when it kills"), later("when {who} kills"), later("killed"), later("the fallen"), often=0.7),
    "death": Moment(
        later("when it falls"),
        later("when {who} falls"),
        later("fell"),
        later("its killer"),
        often=0.7,
        posthumous=True,
    ),
}

STATS = {
    "health": Stat(later("health"), "What it has left.", usual=18),
    "missing_health": Stat(later("missing health"), "What it lacks of its maximum.", usual=7),
    "health_percent": Stat(later("health"), "What it has left, in percent of its maximum.", usual=70, percent=True),
    "max_health": Stat(later("maximum health"), "A status that raises it gives that much health too.", 0.8, 25),
    "attack": Stat(later("attack"), "The damage of its default attack.", 2, 7),
    "might": Stat(later("[might]"), "Added to each blow, but for those of items.", 3, 0),
    "healing": Stat(later("healing"), "Added to what its skills heal.", 0.7, 0),
    "guard": Stat(later("[guard]"), "Taken off each physical blow and arrow.", 2, 1),
    "ward": Stat(later("[ward]"), "Taken off each blow of a spell.", 1, 1),
    "cover": Stat(later("cover"), "Taken off each blow. Its ground gives the first of it.", 3, 0),
    "range": Stat(later("range"), "Of its default attack. Skills that reach past 1 change by as much.", 3, 2),
    "move": Stat(later("move"), "Its move allowance, which is at least 1.", 1.5, 4),
    "step_cost": Stat(later("move for each step"), "From 1 to 3. It is asked `by` each ground.", -3, 1),
    "control": Stat(later("[zone of control]"), "A foe that steps this near to it must stop.", 3, 0),
    "speed": Stat(later("[wait]"), "Its speed value. Less acts more often.", -0.15, 100),
    "wait_percent": Stat(
        later("[wait]"),
        "Scales its speed value, rounding up. A status that changes it also scales the rest of the present wait.",
        -0.2,
        100,
        percent=True,
    ),
    "interactions": Stat(later("[interactions]"), "In a turn. They are counted when the turn begins.", 15, 1),
    "damage_dealt": Stat(later("damage dealt"), "Each blow, after guard and ground. It may come to 0.", 3, 7),
    "damage_taken": Stat(later("damage taken"), "Each blow, last of all. It may come to 0.", -3, 7),
    "healing_taken": Stat(later("healing taken"), "Each healing of it.", 0.5, 8),
    "accuracy": Stat(later("[accuracy]"), "Its chance to hit, before the target's dodge.", 0.2, 100, percent=True),
    "dodge": Stat(later("[dodge chance]"), "Taken off the accuracy of attacks on it.", 0.2, 0, percent=True),
    "hit_chance": Stat(later("chance to hit"), "Its accuracy less the target's dodge.", 0.2, 85, percent=True),
    "priority": Stat(later("[taunt]"), "A foe must aim at one of those in its reach that have the most.", 1, 0),
    "height": Stat(later("height"), "Of its ground: 0 or 1.", usual=0),
    "moves_spent": Stat(later("moves spent"), "In the turn that it is taking.", usual=2),
    "turns": Stat(later("finished turns"), "How many turns it has finished.", usual=3),
    "time": Stat(later("time"), "What the battle's clock shows.", usual=400),
    "due": Stat(later("remaining wait"), "What is left of its wait.", usual=50),
}

DEEDS = {
    "move": Deed(later("cannot move or leap"), 8),
    "attack": Deed(later("cannot make its default attack"), 12),
    "use_abilities": Deed(later("cannot use skills"), 10),
    "cast_spells": Deed(later("cannot use skills that are spells"), 5),
    "use_items": Deed(later("cannot use items"), 1),
    "react": Deed(later("cannot react"), 3),
    "take_turns": Deed(later("skips its turns"), 35),
    "keep_fighting": Deed(later("does not keep its side in the battle"), 0),
    "provoke": Deed(later("provokes nobody by walking"), -1),
    "be_stopped": Deed(later("ignores each [zone of control]"), -1),
    "be_moved": Deed(later("cannot be moved by others"), -1),
    "be_attacked": Deed(later("cannot be the target of a default attack"), -10),
    "be_aimed_at": Deed(later("cannot be aimed at by foes"), -18),
    "be_hurt": Deed(later("takes no damage"), -30),
    "be_healed": Deed(later("cannot be healed"), 3),
    "change_sides": Deed(later("cannot be tamed or turned"), -0.5),
    "die": Deed(later("cannot fall below 1 health"), -15),
}

WHO = {
    "enemies": Who("Those of other sides.", later("foe"), later("foes"), ENEMY, 3),
    "attacker": Who("The foe that last attacked it, or set its reaction off.", later("its attacker"), side=ENEMY),
    "summoner": Who("Whoever summoned it.", later("its summoner"), side=FRIEND),
    "summons": Who("The units that it has summoned.", later("summon"), later("summons"), FRIEND, 1),
    "fallen": Who("The fallen of its side, each where it fell.", later("fallen ally"), later("fallen allies"), FRIEND),
    "hexes": Who("Every hex, for `at` and for counting.", later("hex"), later("hexes"), EITHER, 6),
}

CAUSES = {
    "attack": later("a default attack"),
    "skill": later("a skill"),
    "item": later("an item"),
    "reaction": later("a reaction"),
    "trigger": later("a trigger"),
    "physical": later("a physical attack"),
    "arrows": later("arrows"),
    "spell": later("a spell"),
    "melee": later("a melee attack"),
    "ranged": later("a ranged attack"),
    "collision": later("a collision"),
    "walk": later("a walk"),
    "leap": later("a leap"),
    "shove": later("a shove"),
    "teleport": later("a teleport"),
    "summon": later("a summoning"),
}


def lasting(turns: float) -> Text:
    if turns <= 1:
        return phrase("until the end of its next turn") if turns else phrase("for this turn")
    return plural("for {n} turn", "for {n} turns", turns)


DIALECT = Dialect(
    mode="battle",
    own_moments=MOMENTS,
    stats=STATS,
    own_deeds=DEEDS,
    own_who=WHO,
    causes=CAUSES,
    lasting=lasting,
    time="its bearer's turns",
    lifetime=6,
)
