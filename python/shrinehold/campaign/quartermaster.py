"""Answers a kingdom's questions about units and cards, from the rules of the battle and the duel."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from shrinehold.battle import aftermath
from shrinehold.battle.bands import outfitting, recruiting
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.skills import Item, Skill
from shrinehold.battle.definitions.units import Equipment, Kind, Monster
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import Refused
from shrinehold.core.language import tr
from shrinehold.duel.aftermath import cards_won
from shrinehold.kingdom.armoury import Measure
from shrinehold.kingdom.state import Goods, Offer

REMEMBERED = 1024  # Answers of each sort: a few games' worth. Bots ask the same questions thousands of times.
ENOUGH_SKILLS = 3


class Quartermaster:
    """Take it from `content.once`, so that all games share what it has worked out."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._measure_plain = lru_cache(REMEMBERED)(self._measured)
        self._measure = lru_cache(REMEMBERED)(lambda recruit: self._measure_plain(_plain(recruit)))
        self._wares = lru_cache(REMEMBERED)(self._all_wares)
        self._wishes = lru_cache(REMEMBERED)(self._wished)
        self._given = lru_cache(REMEMBERED)(self._give)
        self._monsters = lru_cache(REMEMBERED)(self._gather)
        self._mercenaries = lru_cache(REMEMBERED)(self._offer)

    def measure(self, recruit: Recruit) -> Measure:
        return self._measure(recruit)

    def monsters(self, terrain: str, worth: int, seed: int) -> tuple[Recruit, ...]:
        return self._monsters(terrain, worth, seed)

    def wares(self, recruit: Recruit) -> Sequence[str]:
        return self._wares(_plain(recruit))

    def wishes(self, recruit: Recruit) -> Sequence[tuple[str, Goods]]:
        return self._wishes(_plain(recruit))

    def outfitted(self, recruit: Recruit, ware: str) -> tuple[Recruit, Goods]:
        if ware not in self.wares(recruit):
            raise Refused(tr("{unit} cannot use that.", unit=recruit.name))
        thing = self._content[ware]
        if isinstance(thing, Item) and len(recruit.items) >= rules_of(self._content).pockets:
            raise Refused(tr("{unit} can carry no more.", unit=recruit.name))
        if ware == recruit.reaction or (ware in outfitting.owned(recruit) and not isinstance(thing, Item | Reaction)):
            raise Refused(tr("{unit} has that already.", unit=recruit.name))
        given, price = self._given(_plain(recruit), ware)
        return replace(given, name=recruit.name, wounds=recruit.wounds), price

    def trained(self, recruit: Recruit, worth: int, dice: Dice) -> Recruit:
        return recruiting.trained(self._content, recruit, worth, dice)

    def fresh_name(self, dice: Dice, taken: Collection[str]) -> str:
        return recruiting.fresh_name(self._content, dice, taken)

    def mercenaries(self, seed: int, count: int) -> tuple[Offer, ...]:
        return self._mercenaries(seed, count)

    def spoils(self, slain: Iterable[Recruit]) -> int:
        worth = sum(measure.body + measure.gear for measure in map(self.measure, slain))
        return aftermath.spoils(self._content, worth)

    def duel_cards(self, monsters: Iterable[str], terrains: Iterable[str]) -> tuple[str, ...]:
        return cards_won(self._content, monsters, terrains)

    def _measured(self, recruit: Recruit) -> Measure:
        kind = self._content.of(Kind)[recruit.kind]
        body = sum(kind.cost.values())
        gear = outfitting.worth(self._content, recruit) - body
        return Measure(kit_of(self._content, recruit).health, body, gear, isinstance(kind, Monster))

    def _all_wares(self, recruit: Recruit) -> tuple[str, ...]:
        return tuple(each.id for each in outfitting.wares(self._content, recruit))

    def _wished(self, recruit: Recruit) -> tuple[tuple[str, Goods], ...]:
        """What fills a gap: an empty slot, a reaction, or one of its first skills. Of each sort, the dearest first."""
        content = self._content
        slots = [content.of(Equipment)[id].slot for id in recruit.equipment]
        skills = sum(id in content.of(Skill) for id in recruit.skills)

        def urgency(ware: outfitting.Ware) -> int:
            if isinstance(ware, Equipment) and ware.slot not in slots:
                return 2 if ware.slot == "charm" else 4
            if isinstance(ware, Skill) and ware.id not in recruit.skills and skills < ENOUGH_SKILLS:
                return 1 if skills else 5
            return 3 if isinstance(ware, Reaction) and not recruit.reaction and ware.id not in recruit.skills else 0

        wanted = [each for each in outfitting.wares(content, recruit) if urgency(each)]
        wanted.sort(key=lambda each: (-urgency(each), -sum(outfitting.cost_of(each).values())))
        return tuple((each.id, _price(each)) for each in wanted)

    def _give(self, recruit: Recruit, id: str) -> tuple[Recruit, Goods]:
        ware = next(each for each in outfitting.wares(self._content, recruit) if each.id == id)
        given = outfitting.given(self._content, recruit, ware)
        return given, {} if isinstance(ware, Reaction) and id in recruit.skills else _price(ware)

    def _offer(self, seed: int, count: int) -> tuple[Offer, ...]:
        return tuple(Offer(*each) for each in aftermath.mercenaries(self._content, seed, count, []))

    def _gather(self, terrain: str, worth: int, seed: int) -> tuple[Recruit, ...]:
        return recruiting.gather_monsters(self._content, terrain, worth, Dice.seeded(seed, "guards")).recruits


def _plain(recruit: Recruit) -> Recruit:
    return replace(recruit, name="", wounds=0)


def _price(ware: outfitting.Ware) -> Goods:
    return {str(each): amount for each, amount in outfitting.cost_of(ware).items()}
