"""The content, indexed for the rules."""

from collections.abc import Mapping
from functools import cache, lru_cache, partial
from itertools import chain
from typing import NamedTuple, cast

from shrinehold.content.library import Content
from shrinehold.duel.board.routes import foresee
from shrinehold.duel.definitions.abilities import Ability
from shrinehold.duel.definitions.cards import Creature, DuelCard, Sorcery, WeaponCard
from shrinehold.duel.definitions.constants import DuelRules, rules_of
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.fighters import Fighter, powers_of
from shrinehold.duel.definitions.gauntlet import Relic, Rival
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.definitions.scenarios import DuelScenario
from shrinehold.duel.definitions.selectors import Aim
from shrinehold.duel.definitions.statuses import DuelStatus
from shrinehold.duel.definitions.terms import MAX_HEARTS, UNSEEN
from shrinehold.duel.definitions.tiles import Tile
from shrinehold.duel.definitions.verbs.hearts import Curse, Grant, Heal, Hit
from shrinehold.duel.questions import Questions
from shrinehold.rules.rulebook import Listener, Rulebook

_ORDER_STATS = ("range", "attack_cost", "step_cost", "ability_cost")
_ORDER_DEEDS = ("move", "use_abilities", "use_powers")
# A tile that changes any of these for whoever stands on it may change how far a walk goes.
_OF_WALKS = {"move", "step_cost", "feel_tiles", "be_cursed", "be_healed"}


class Playable(NamedTuple):
    id: str
    card: DuelCard
    aim: Aim | None
    summons: Creature | None  # The card again.
    conditional: bool  # Its price or its aim depends on more than who stands where.


class DuelBook(Rulebook):
    def __init__(self, content: Content, scenario: DuelScenario | None = None) -> None:
        self.scenario = scenario
        self.rules: DuelRules = rules_of(content)
        self.cards: Mapping[str, DuelCard] = content.of(DuelCard)
        self.tiles = content.of(Tile)
        self.weapons = content.of(WeaponCard)
        self.fighters = cast(dict[str, Fighter], {**content.of(Hero), **content.of(Creature)})
        hosts = {id: powers_of(each) for id, each in self.fighters.items()}
        hosts |= {id: each.powers for id, each in self.weapons.items()}
        hosts |= {each.address: each.powers for kind in (Relic, Rival) for each in content.of(kind).values()}
        for tile in self.tiles.values():
            lasting = [each for each in tile.triggers if not _is_entry(each)]
            hosts[tile.address] = tile.powers._replace(triggers=lasting)
        super().__init__(content, DIALECT, hosts, scenario.script() if scenario else ())
        self.bare = cache(lambda card: self.sheet((card,), ()))  # Of an entity that has only its card.
        self._index_cards()
        self._index_tiles()
        self._index_powers()

    def _index_powers(self) -> None:
        self.questions = questions = Questions(self)
        self.for_others = questions.for_others
        # A walk is planned with the statuses that it would pick up on the way, which nobody has yet.
        for listener in chain(*self.on_entry.values()):
            for effect in listener.trigger.effects:
                questions.always |= questions.of_status[getattr(effect, "status", None) or ""]
        self.of_targets = questions.about(("priority",), ("attack", "be_attacked"))
        self.of_attacking = questions.about(deeds=("attack", "be_attacked"))
        self.of_damage = questions.about(("damage_dealt", "damage_taken"), ("be_hurt",))
        self.of_plays = questions.about(("card_cost",), ("play_cards",))
        self.of_aims = questions.about(deeds=("be_aimed_at",))
        self.of_moves = questions.about(deeds=("move",))
        self.of_steps = questions.about(("step_cost",))
        self.of_weapons = questions.about(("range", "attack_cost"))
        self.of_powers = questions.about(deeds=("use_powers",))
        self.of_energy = questions.about(("max_energy", "regain"))
        self.of_menace = questions.about(("attack", "range", "step_cost"), ("move", "attack"))
        self.of_orders = questions.about(_ORDER_STATS, _ORDER_DEEDS)
        self.of_listings = self.of_orders | self.of_targets | self.of_plays | self.of_aims
        every = (*self.hosts.values(), *(each.powers for each in self.statuses.values()))
        varying = self.radiated | {
            name for each in every for aura in each.auras if not aura.plain for name in aura.touches
        }
        self.sight_varies = "see" in varying or any(
            "see" in self.sheet((host,), ()).changes for host in self.hosts if "see" in self.forbidden
        )
        self.steps_vary = "step_cost" in varying

    def _index_cards(self) -> None:
        rules, statuses = self.rules, self.content.of(DuelStatus)
        summoning, arming = Aim(at="free_cell", range=rules.summoning_reach), Aim(at="friend", range=rules.arming_reach)
        self.aims = {
            id: card.aim if isinstance(card, Sorcery) else summoning if isinstance(card, Creature) else arming
            for id, card in self.cards.items()
        }
        # What a card's effects, and its cost, come `by`.
        self.causes = {id: (id, card.type, *card.powers.tags) for id, card in self.cards.items()}
        self.abilities: dict[str, Ability] = {id: each.ability for id, each in self.fighters.items() if each.ability}
        self.status_abilities = {id: each.ability for id, each in statuses.items() if each.ability}
        creatures = self.content.of(Creature)
        self.natives = {id for id, each in creatures.items() if each.native}
        self._playable = {id: _playable(card, self.aims[id]) for id, card in self.cards.items()}
        self._least_price = {id: 0 if card.discount else card.mana for id, card in self.cards.items()}
        self.affordable = lru_cache(maxsize=16)(self._affordable)

    def _affordable(self, hand: tuple[str, ...], gifts: tuple[str, ...], mana: int | None) -> list[Playable]:
        """Each card once. With no `mana`, all of them."""
        prices = self._least_price
        return [
            self._playable[id]
            for id in dict.fromkeys(hand)
            if id in prices and (mana is None or prices[id] <= mana or id in gifts)
        ]

    def _index_tiles(self) -> None:
        tiles = self.tiles.values()
        self.counting_as = {
            id: frozenset(each.id for each in tiles if id in (each.id, each.counts_as)) for id in self.tiles
        }
        self.fixed = frozenset({UNSEEN, *(each.id for each in tiles if each.fixed)})
        self.sources = frozenset(each.id for each in tiles if each.spreads)
        self.homes = frozenset(each.id for each in tiles if each.home_of)
        self.underfoot = {each.id: each.address for each in tiles if each.address in self.hosts}
        self.on_entry = {
            tile.id: listeners
            for tile in tiles
            if (
                listeners := [
                    Listener(trigger, "self", f"{tile.address}.entry{index}", tile.address, 1, None)
                    for index, trigger in enumerate(tile.triggers)
                    if _is_entry(trigger)
                ]
            )
        }
        effects = {
            id: [each for one in listeners for each in one.trigger.effects] for id, listeners in self.on_entry.items()
        }
        # For planning a walk: the tiles that act at all, those that may take a heart's place, and those that may
        # change how far anyone gets.
        self.rough = frozenset(id for id in effects if not all(map(_is_gentle, effects[id])))
        self.rough |= {id for id, host in self.underfoot.items() if _OF_WALKS & self.sheet((host,), ()).changes.keys()}
        self.acting = frozenset(effects) | self.rough
        self.cursing = frozenset(id for id in effects if any(isinstance(each, Curse) for each in effects[id]))
        harsh = {id for id in effects if all(_is_gentle(each) or isinstance(each, Hit) for each in effects[id])}
        self.hurting = self.rough & harsh - self.underfoot.keys()  # At worst they end the walk.
        self.worst_hurt = max((sum(map(_most_damage, effects[id])) for id in self.hurting), default=0)
        self.upsetting = {
            "acting": self.acting,
            "cursing": self.cursing | self.rough,
            "pacing": self.rough - self.hurting,
        }
        self.foresee = lru_cache(maxsize=4096)(partial(foresee, self))
        self.homes_of = lru_cache(maxsize=256)(self._homes_of)

    def _homes_of(self, card: str) -> frozenset[str]:
        """The tiles that are the home of one of its tags."""
        tags = self.bare(card).tags
        return frozenset(id for id in self.homes if self.tiles[id].home_of in tags)


def _playable(card: DuelCard, aim: Aim | None) -> Playable:
    summons = card if isinstance(card, Creature) else None
    conditional = card.discount or card.needs or (aim and (aim.only or aim.where)) or (summons and summons.aim)
    return Playable(card.id, card, aim, summons, bool(conditional))


def _is_entry(trigger: object) -> bool:
    return getattr(trigger, "when", "") == "enter" and getattr(trigger, "of", None) in (None, "self")


def _most_damage(effect: object) -> int:
    if not isinstance(effect, Hit):
        return 0
    return effect.measured if isinstance(effect.measured, int) and effect.repeat is None else MAX_HEARTS


def _is_gentle(effect: object) -> bool:
    """It changes only the kinds of the walker's hearts that no step depends on."""
    return isinstance(effect, Heal | Curse) or (isinstance(effect, Grant) and effect.heart not in ("stone", "energy"))
