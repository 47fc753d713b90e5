"""The kinds of definition, by the key under which a content file lists them."""

from typing import Any

from shrinehold.content import kingdom, sound, tutorial
from shrinehold.content.battle.horoscopes import Horoscope
from shrinehold.content.battle.skills import Item, Reaction, Skill
from shrinehold.content.battle.terrains import BattleRules, Terrain
from shrinehold.content.battle.units import Equipment, Monster, UnitClass
from shrinehold.content.duel.boards import Board
from shrinehold.content.duel.cards import AnyDuelCard
from shrinehold.content.duel.heroes import Hero
from shrinehold.content.siege.bonuses import Bonus
from shrinehold.content.siege.buildings import Defender, Gatherer, Temple, Town, Trap
from shrinehold.content.siege.difficulties import Difficulty
from shrinehold.content.siege.enemies import Enemy
from shrinehold.content.siege.orders import Spell, Training
from shrinehold.content.siege.sites import Crossroads, Deposit, EnemyBuilding, Influence, Pillage

AnySiegeCard = (
    Defender
    | Trap
    | Spell
    | Temple
    | Town
    | Gatherer
    | Deposit
    | Influence
    | Training
    | Pillage
    | EnemyBuilding
    | Crossroads
)

KINDS: dict[str, Any] = {
    "siege_cards": AnySiegeCard,
    "enemies": Enemy,
    "bonuses": Bonus,
    "difficulties": Difficulty,
    "duel_cards": AnyDuelCard,
    "heroes": Hero,
    "boards": Board,
    "classes": UnitClass,
    "monsters": Monster,
    "skills": Skill,
    "reactions": Reaction,
    "equipment": Equipment,
    "items": Item,
    "horoscopes": Horoscope,
    "terrains": Terrain,
    "battle_rules": BattleRules,
    **kingdom.KINDS,
    **tutorial.KINDS,
    **sound.KINDS,
}
