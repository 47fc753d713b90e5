"""The duel's words in the rules language."""

from typing import Any

from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase, plural
from shrinehold.core.language import later
from shrinehold.duel.definitions.aura_text import aura_text
from shrinehold.rules.dialect import EITHER, ENEMY, FRIEND, Deed, Dialect, Moment, Stat, Who

_TARGET, _ATTACKER, _DAMAGE = later("the target"), later("the attacker"), later("the damage")
_FIGHTERS = ("hero", "summon", "automate", "weapon")

MOMENTS = {
    "arrival": Moment(later("on arrival"), later("when {who} arrives"), later("arrived"), sorts=_FIGHTERS[:3]),
    "death": Moment(later("on death"), later("when {who} dies"), later("died"), often=0.8, posthumous=True),
    "turn_start": Moment(
        later("at turn start"),
        later("when {who} starts a turn"),
        later("started a turn"),
        often=3,
        every=later("every {n} turns, at the start"),
    ),
    "turn_end": Moment(
        later("at turn end"),
        later("when {who} ends a turn"),
        later("ended a turn"),
        often=3,
        every=later("every {n} turns, at the end"),
    ),
    "attack": Moment(later("when attacking"), later("when {who} attacks"), later("attacked"), _TARGET, often=2),
    "attacked": Moment(
        later("when attacked"), later("when {who} is attacked"), later("was attacked"), _ATTACKER, often=2
    ),
    "strike": Moment(
        later("on a strike"), later("when {who} strikes"), later("struck"), _TARGET, ENEMY, _DAMAGE, often=2
    ),
    "strike_back": Moment(
        later("when [striking back|strikes back]"),
        later("when {who} [strikes back]"),
        later("struck back"),
        _ATTACKER,
        ENEMY,
        _DAMAGE,
    ),
    "struck": Moment(
        later("when struck"), later("when {who} survives a strike"), later("was struck"), _ATTACKER, ENEMY, _DAMAGE
    ),
    "kill": Moment(
        later("on a kill"), later("when {who} kills"), later("killed"), later("the slain"), often=0.6, aims=False
    ),
    "missed": Moment(later("on a miss"), later("when {who} misses"), later("missed"), _TARGET, often=0.5),
    "dodged": Moment(later("on a dodge"), later("when {who} dodges"), later("dodged"), _ATTACKER, often=0.5),
    "damaged": Moment(
        later("when hurt"),
        later("when {who} is hurt"),
        later("was hurt"),
        later("whoever hurt it"),
        ENEMY,
        later("the hearts lost"),
        often=1.5,
    ),
    "dealt": Moment(
        later("when dealing damage"),
        later("when {who} deals damage"),
        later("dealt damage"),
        later("the victim"),
        ENEMY,
        later("the hearts taken"),
        often=2,
    ),
    "shielded": Moment(
        later("when damage to it is prevented"),
        later("when damage to {who} is prevented"),
        later("was shielded"),
        _ATTACKER,
        ENEMY,
        _DAMAGE,
        often=0.7,
    ),
    "spared": Moment(
        later("when it would die"), later("when {who} would die"), later("cheated death"), _ATTACKER, often=0.7
    ),
    "healed": Moment(
        later("when healed"),
        later("when {who} is healed"),
        later("was healed"),
        amount=later("the hearts healed"),
        often=0.5,
    ),
    "curse": Moment(
        later("when an enemy is cursed"), later("when {who} is cursed"), later("was cursed"), of="enemies", often=1.5
    ),
    "enter": Moment(later("on entering"), later("when {who} enters a cell"), later("entered a cell"), often=4),
    "moved": Moment(
        later("after it moves"), later("after {who} moves"), later("moved"), amount=later("the steps"), often=2
    ),
    "ability": Moment(later("after its ability"), later("after {who} uses an ability"), later("used an ability")),
    "armed": Moment(later("when armed"), later("when {who} is armed"), later("was armed"), often=0.5),
    "disarmed": Moment(
        later("when its weapon breaks"), later("when {who} loses a weapon"), later("lost a weapon"), often=0.5
    ),
    # These happen to a player's hero.
    "playing": Moment(
        later("before your card takes effect"),
        later("before a card of {who} takes effect"),
        later("began to play a card"),
        amount=later("its cost"),
        of="allies",
        aims=False,
        often=4,
    ),
    "spell": Moment(
        later("after your spell"),
        later("after {who} casts a spell"),
        later("cast a spell"),
        amount=later("its cost"),
        of="allies",
        aims=False,
        often=1.5,
        every=later("after every {n} spells"),
    ),
    "card": Moment(
        later("after you play a card"),
        later("after {who} plays a card"),
        later("played a card"),
        amount=later("its cost"),
        of="allies",
        aims=False,
        often=4,
    ),
    "draw": Moment(
        later("when you draw"),
        later("when {who} draws"),
        later("drew"),
        amount=later("the cards drawn"),
        of="allies",
        aims=False,
        often=3,
    ),
}

STATS = {
    "health": Stat(later("hearts"), "Its full hearts.", usual=3, one=later("heart")),
    "max_health": Stat(later("places for hearts"), "Its hearts, full or empty.", usual=4),
    "red_hearts": Stat(later("[red hearts]"), "How many it has.", usual=3, one=later("[red heart]")),
    "empty_hearts": Stat(later("[empty hearts]"), "How many it has.", usual=1, one=later("[empty heart]")),
    "nature_hearts": Stat(later("[nature hearts]"), "How many it has.", usual=0.5, one=later("[nature heart]")),
    "cursed_hearts": Stat(later("[cursed hearts]"), "How many it has.", usual=0.5, one=later("[cursed heart]")),
    "energy_hearts": Stat(later("[energy hearts]"), "How many it has.", usual=0.5, one=later("[energy heart]")),
    "stone_hearts": Stat(later("[stone hearts]"), "How many it has.", usual=0.7, one=later("[stone heart]")),
    "attack": Stat(later("attack"), "The damage of its strikes. Without a weapon it is 0.", 1.2),
    "range": Stat(later("range"), "Of its weapon.", 0.4, 1.5),
    "block": Stat(later("[block]"), "Taken off each strike from a cell that it faces, if it has a weapon.", 1.2, 0),
    "attack_cost": Stat(later("attack cost"), "In energy.", -0.6, 1.3),
    "uses": Stat(later("weapon uses"), "What is left of its weapon's durability."),
    "strikes": Stat(later("strikes an attack"), "How many times it strikes in one attack. Usually 1.", 2, 1),
    "initiative": Stat(later("[initiative]"), "A defender with more than its attacker strikes back first.", 0.5, 0),
    "accuracy": Stat(
        later("accuracy"), "The chance that its strikes land, less the target's `dodge`.", 0.03, 100, True
    ),
    "dodge": Stat(later("dodge"), "The chance that a strike at it misses.", 0.04, 0, True),
    "priority": Stat(later("[priority]"), "An attacker must choose among those in its range with the most.", 0.5, 0),
    "damage_dealt": Stat(later("damage dealt"), "Of each strike or effect of its own. A card is its hero's.", 1.3),
    "damage_taken": Stat(later("damage taken"), "Of each strike or effect on it.", -1.5),
    "healing_taken": Stat(later("healing"), "Of each healing of it.", 0.3),
    "energy": Stat(later("energy"), "What it has now."),
    "max_energy": Stat(later("energy limit"), "The most that it can have.", 0.2, 3),
    "regain": Stat(later("energy a turn"), "What it regains at the start of its turn.", 1, 1),
    "step_cost": Stat(later("step cost"), "The energy that a step costs it. It is at least 1.", -0.7, 1),
    "ability_cost": Stat(later("ability cost"), "In energy.", -0.4),
    "cost": Stat(later("mana cost"), "What is printed on its card.", usual=3),
    "card_cost": Stat(
        later("card cost"), "Of each card, if a hero has it. `by` is the card, its type and tags.", -2, 3
    ),
    "mana": Stat(later("mana"), "What its player has left.", one=later("mana left")),
    "max_mana": Stat(later("mana a turn"), "What its player gets each turn, if a hero has it.", 2, 5),
    "draws": Stat(
        later("cards a turn"), "What its player draws each turn, if a hero has it.", 2, 1, one=later("card a turn")
    ),
    "hand": Stat(later("cards in hand"), "Of its player.", usual=3),
    "deck": Stat(later("cards in the deck"), "Of its player.", usual=8),
    "round": Stat(later("round number"), "The round that is being played.", usual=7),
}

DEEDS = {
    "move": Deed(later("cannot move"), 1.5),
    "be_moved": Deed(later("cannot be moved"), 0),
    "attack": Deed(later("cannot attack"), 2.5),
    "strike_back": Deed(later("cannot strike back"), 0.6),
    "be_struck_back": Deed(later("cannot be struck back at"), -0.7),
    "use_abilities": Deed(later("cannot use abilities"), 0.5),
    "play_cards": Deed(later("cannot play cards"), 5),
    "see": Deed(later("can see only the eight cells around it"), 0),  # The bots weigh darkness by the position.
    "be_attacked": Deed(later("cannot be attacked"), -2),
    "be_aimed_at": Deed(later("cannot be aimed at by cards or abilities"), -0.4),
    "be_hurt": Deed(later("cannot be hurt"), -3),
    "be_healed": Deed(later("cannot be healed"), 0.4),
    "be_cursed": Deed(later("cannot be cursed"), -0.2),
    "feel_tiles": Deed(later("cannot be affected by tiles"), -0.5),
    "wear_weapons": Deed(later("cannot wear a weapon out"), -0.5),
    "arrive_tired": Deed(later("arrives with full energy"), 0),  # The energy itself counts.
    "die": Deed(later("cannot lose the last heart"), -2.5),
}

WHO = {
    "hero": Who("The hero of its side.", later("your hero"), side=FRIEND),
    "rival": Who("The other hero.", later("the rival"), side=ENEMY),
    "everyone": Who("All on the board.", later("entity"), later("entities"), EITHER, 6),
    "middle": Who("The middle cell.", later("the middle")),
    "cells": Who(
        "The board's cells. An effect on entities takes whoever stands on them.", later("cell"), later("cells"), usual=6
    ),
}

CAUSES = {
    "strike": later("a strike"),
    "melee": later("a strike from a neighbouring cell"),
    "ranged": later("a strike from afar"),
    "ability": later("an ability"),
    "summon": later("a summon"),
    "automate": later("an [Automate]"),
    "weapon": later("a weapon"),
    "spell": later("a spell"),
    "terrain": later("a terrain card"),
    "walk": later("a walk"),
    "push": later("a push"),
    "leap": later("a leap"),
}


def lasting(rounds: float) -> Text:
    return plural("until your next turn", "for {n} rounds", rounds) if rounds else phrase("this turn")


class DuelDialect(Dialect):
    def aura_words(self, aura: Any, voice: Any) -> Text:
        return aura_text(aura, voice)


DIALECT = DuelDialect(
    mode="duel",
    own_moments=MOMENTS,
    stats=STATS,
    own_deeds=DEEDS,
    own_who=WHO,
    causes=CAUSES,
    lasting=lasting,
    time="rounds: 0 is until this turn ends, and 1 until the giver's next turn starts",
    lifetime=4,
)
