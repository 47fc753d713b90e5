"""The siege's words in the rules language. To a bot, a point of health is one plain hit."""

from dataclasses import replace
from typing import get_args

from shrinehold.content.resources import RESOURCES
from shrinehold.content.wording import phrase
from shrinehold.core.language import later
from shrinehold.rules.dialect import EITHER, ENEMY, FRIEND, Deed, Dialect, Moment, Stat, Who
from shrinehold.siege.definitions.types import TYPE_NAMES, CardType

FIGHTERS = ("enemy", "soldier")
MORTALS = (*FIGHTERS, "building")
PLACED = ("building", "trap", "site")
ATTACKERS = (*MORTALS, "trap")

_TARGET, _ATTACKER, _DAMAGE = later("the target"), later("the attacker"), later("the damage")

# fmt: off
MOMENTS = {
    "second": Moment(later("every second"), later("every second, for {who}"), later("spent a second"),
                     often=30, every=later("every {n} seconds")),
    "morning": Moment(later("each morning"), later("each morning, for {who}"), later("saw a morning"),
                      sorts=(*PLACED, "shrine"), every=later("every {n} mornings")),
    "day_start": Moment(later("when the day starts"), later("when the day starts, for {who}"), later("began a day"),
                        sorts=(*PLACED, "shrine")),
    "day_end": Moment(later("at nightfall"), later("at nightfall, for {who}"), later("ended a day"),
                      sorts=(*PLACED, "shrine")),
    "arrival": Moment(later("on arrival"), later("when {who} arrives"), later("arrived"), sorts=(*FIGHTERS, *PLACED)),
    "death": Moment(later("when it falls"), later("when {who} falls"), later("fell"), later("the killer"),
                    sorts=(*FIGHTERS, *PLACED), posthumous=True, aims=False),
    "kill": Moment(later("when it kills"), later("when {who} kills"), later("killed"), later("the fallen"), often=5,
                   every=later("every {n} kills")),
    "attack": Moment(later("when it attacks"), later("when {who} attacks"), later("attacked"), _TARGET,
                     sorts=ATTACKERS, often=15, every=later("every {n} attacks")),
    "attacked": Moment(later("when attacked"), later("when {who} is attacked"), later("was attacked"), _ATTACKER,
                       sorts=MORTALS, often=3),
    "strike": Moment(later("when it hits"), later("when {who} hits"), later("landed a hit"), _TARGET, amount=_DAMAGE,
                     sorts=ATTACKERS, often=15, every=later("every {n} hits")),
    "struck": Moment(later("when hit"), later("when {who} is hit"), later("was hit"), _ATTACKER, amount=_DAMAGE,
                     sorts=MORTALS, often=3),
    "dodged": Moment(later("when it dodges"), later("when {who} dodges"), later("dodged"), _ATTACKER, sorts=MORTALS),
    "missed": Moment(later("when it misses"), later("when {who} misses"), later("missed"), _TARGET, sorts=ATTACKERS),
    "damaged": Moment(later("when damaged"), later("when {who} is damaged"), later("was damaged"), _ATTACKER,
                      amount=_DAMAGE, sorts=(*MORTALS, "shrine"), often=3),
    "armour_broken": Moment(later("when a layer of its armour breaks"), later("when {who} loses a layer of armour"),
                            later("lost a layer of armour"), _ATTACKER, sorts=MORTALS),
    "phase": Moment(later("when a phase of its own begins"), later("when {who} begins a phase"), later("began a phase"),
                    amount=later("the phase's number"), sorts=("enemy",)),
    "healed": Moment(later("when healed"), later("when {who} is healed"), later("was healed"), later("the healer"),
                     FRIEND, later("the healing"), sorts=(*MORTALS, "shrine")),
    "moved": Moment(later("for each cell that it walks"), later("when {who} walks a cell"), later("walked a cell"),
                    sorts=("enemy",), often=30, every=later("every {n} cells")),
    "block": Moment(later("when it blocks an enemy"), later("when {who} blocks an enemy"), later("blocked an enemy"),
                    later("that enemy"), sorts=("soldier",), often=4),
    "blocked": Moment(later("when it is blocked"), later("when {who} is blocked"), later("was blocked"),
                      later("the soldier"), sorts=("enemy",)),
    "got_through": Moment(later("when it reaches the shrine"), later("when {who} reaches the shrine"),
                          later("reached the shrine"), amount=later("the lives lost"), sorts=("enemy",), often=0.1,
                          posthumous=True),
    "trained": Moment(later("when trained"), later("when {who} is trained"), later("was trained"),
                      amount=later("the levels gained"), sorts=("building", "trap"), often=0.3),
    "repaired": Moment(later("when repaired"), later("when {who} is repaired"), later("was repaired"),
                       sorts=("building",), often=0.3),
    "played": Moment(later("when you play a card"), later("when {who} plays a card"), later("played a card"),
                     of="shrine", sorts=("shrine",), often=3),
    "cast": Moment(later("when you use a spell or an ability"), later("when {who} uses a spell or an ability"),
                   later("used a spell or an ability"), of="shrine", sorts=("shrine",), often=2),
    "level_up": Moment(later("when you gain a level"), later("when {who} gains a level"), later("gained a level"),
                       of="shrine", sorts=("shrine",), often=0.7),
}
# fmt: on

# The player's own. They read the same for anyone, and only changes to the shrine count.
PLAYER_STATS: dict[str, Stat] = {
    "picks": Stat(later("picks"), "The cards that may be picked each morning.", 25, 3, one=later("pick")),
    "offers": Stat(
        later("cards offered"),
        "The cards offered each morning, up to the rules' most.",
        5,
        5,
        one=later("card offered"),
    ),
    "workers": Stat(later("workers"), "The workers that the shrine and the towns give.", 5, 8),
    "cost": Stat(later("card cost"), "All that a card costs to pick; the dearest resource changes first.", -6, 6),
    "harvest": Stat(later("harvest of each resource"), "What a morning brings; `by` can name a resource.", 6, 4),
    "wave": Stat(later("enemies in a wave"), "The size of each group from the gate, in percent.", -2, 100, True),
    "command": Stat(
        later("recharge speed of the commander"), "How often its ability is ready, in percent.", 0.3, 100, True
    ),
    "day": Stat(later("days"), "Today's number.", usual=10),
    **{str(each): Stat(each, f"The {each} in the stores.", usual=8) for each in RESOURCES},
}
STATS = {
    "health": Stat(later("body"), "The body points that it has left, or the shrine's lives.", usual=3),
    "max_health": Stat(later("full body"), "The body points that it came with.", usual=4),
    "armour": Stat(
        later("pieces of armour"), "The pieces that it has left, in all layers.", one=later("piece of armour")
    ),
    "attack": Stat(later("attack power"), "The power of the hits of its own attack.", 20, 1),
    "range": Stat(later("range"), "How far its attack reaches, in cells.", 5, 3),
    "blast": Stat(later("blast radius"), "The radius of its area hits, in cells.", 15, 1),
    "targets": Stat(later("targets"), "How many enemies a defender fires at at once.", 18, 1),
    "rate": Stat(later("rate of fire"), "How often it attacks or a temple is ready, in percent.", 0.25, 100, True),
    "speed": Stat(later("speed"), "How fast it walks, in percent of its own speed.", 0.08, 100, True),
    "pace": Stat(later("pace"), "How fast it walks now, in hundredths of a cell a second.", usual=130),
    "to_go": Stat(
        later("cells to go"), "The cells of road between an enemy and the shrine.", usual=20, one=later("cell to go")
    ),
    "level": Stat(later("levels"), "Its level, or for the shrine the player's.", usual=2, one=later("level")),
    "kills": Stat(later("kills"), "How many it has killed in this siege.", usual=10),
    "uses": Stat(later("uses"), "A trap's uses left today, or what a deposit holds.", usual=6),
    "damage_dealt": Stat(later("damage dealt"), "The power of any hit that it deals.", 20, 1),
    "damage_taken": Stat(later("damage taken"), "The power of a hit on it. Fractions add up from hit to hit.", -12, 1),
    "hits_taken": Stat(later("hits taken"), "How many times each hit lands on it, up to 10.", -12, 1),
    "healing_taken": Stat(later("healing taken"), "What a healing gives it.", 1),
    "accuracy": Stat(later("accuracy"), "The chance that its attack does not miss.", 0.2, 100, True),
    "dodge": Stat(later("dodge"), "The chance that an attack on it misses, unless that is `area`.", 0.08, 0, True),
    "priority": Stat(later("priority"), "Attackers choose among those in reach who have the most.", 0.5, 0),
    "blocks": Stat(
        later("enemies blocked"), "How many enemies a soldier holds up at once.", 4, 1, one=later("enemy blocked")
    ),
    "soldiers": Stat(later("soldiers"), "How many soldiers a defender sends out in the morning.", 10, 3),
    "xp": Stat(later("XP"), "What killing an enemy gives.", -0.3, 4),
    "treasure": Stat(later("treasure"), "What an enemy drops of each resource, which `by` can name.", -1, 1),
    "lives_taken": Stat(later("lives taken"), "The lives that an enemy takes at the shrine.", 1, 1),
    **PLAYER_STATS,
}
DEEDS = {
    "move": Deed(later("cannot move"), 9),
    "attack": Deed(later("cannot attack"), 12),
    "use_abilities": Deed(later("cannot use abilities"), 4),
    "block": Deed(later("cannot block"), 4),
    "be_blocked": Deed(later("cannot be blocked"), -2),
    "be_moved": Deed(later("cannot be pushed"), -0.5),
    "be_aimed_at": Deed(later("cannot be aimed at"), -8),
    "be_hurt": Deed(later("cannot be hurt"), -15),
    "be_healed": Deed(later("cannot be healed"), 1),
    "be_destroyed": Deed(later("cannot be destroyed, transformed or converted"), -1),
    "withstand": Deed(later("dies of any hit"), 6),
    "die": Deed(later("cannot die"), -12),
}
WHO = {
    "shrine": Who("The player, who has the lives, the bonuses and the spells.", later("the shrine"), side=FRIEND),
    "home": Who("The building from which a soldier came.", later("its home"), side=FRIEND),
    "invaders": Who("The enemies on the road, whoever asks.", later("enemy"), later("enemies"), ENEMY, 8),
    "defenders": Who("The player's defenders and traps.", later("defender"), later("defenders"), FRIEND, 6),
    "neighbours": Who("The defenders and traps on the eight cells round it.", later("neighbour"), later("neighbours"),
                      FRIEND, 2),
    "buildings": Who("The player's buildings that are not wrecked.", later("building"), later("buildings"), FRIEND, 8),
    "soldiers": Who("The player's soldiers.", later("soldier"), later("soldiers"), FRIEND, 3),
    "own_soldiers": Who("Those that it sent.", later("soldier of its own"), later("soldiers of its own"), FRIEND, 3),
    "opponents": Who("Those whom it blocks, or who blocks it.", later("opponent"), later("opponents"), ENEMY, 1),
    "sites": Who("All else that is placed, such as deposits.", later("site"), later("sites"), EITHER, 6),
    "wrecks": Who("Wrecked buildings, which only `repair` touches.", later("wreck"), later("wrecks"), FRIEND, 0.5),
}  # fmt: skip
CAUSES = {
    "normal": later("plain hits"),
    "heavy": later("[heavy] hits"),
    "piercing": later("[piercing] hits"),
    "area": later("[area] hits"),
    "cursed": later("[cursed] hits"),
    "attack": later("attacks"),
    "melee": later("melee attacks"),
    "ranged": later("shots"),
    "trigger": later("triggers"),
    "commander": later("the commander's ability"),
    **{each: TYPE_NAMES[each] for each in get_args(CardType)},
    "defender": later("defenders"),
    "town": later("towns"),
    "gatherer": later("gatherers"),
    "trap": later("traps"),
    "spell": later("spells"),
    "temple": later("temples"),
    **{each: each for each in RESOURCES},
}
MEANS = {
    "normal": later("plain damage"),
    "heavy": later("[heavy] damage"),
    "piercing": later("[piercing] damage"),
    "area": later("[area] damage"),
    "cursed": later("[cursed] damage"),
}

DIALECT = Dialect(
    mode="siege",
    own_moments=MOMENTS,
    stats=STATS,
    own_deeds=DEEDS,
    own_who=WHO,
    causes=CAUSES,
    means=MEANS,
    lasting=lambda seconds: phrase("for {seconds} s", seconds=seconds),
    time="seconds of the day",
    lifetime=30,
    period=later("day"),
    fractions=True,
)
# For the text of an enemy, whose own `enemies` the player would take for the wrong side.
OF_INVADERS = replace(
    DIALECT,
    own_side=later("all its {group}"),
    own_who={**WHO, "enemies": Who("", later("building or soldier"), later("buildings and soldiers"), ENEMY)},
)
