"""Answers a kingdom's questions about units and cards, from the rules of the battle and the duel."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from shrinehold.battle import aftermath, side_goals, stars
from shrinehold.battle.bands import bosses, outfitting, recruiting, veterans
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.levels import level_of, veteran_worth, xp_for
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.skills import Item, Skill
from shrinehold.battle.definitions.units import Equipment, Kind, Monster
from shrinehold.battle.rulebook import BattleBook
from shrinehold.content.definition import Text
from shrinehold.content.library import Content
from shrinehold.content.wording import bold, phrase
from shrinehold.core.bands import MOST_FIGHTERS, NO_RECORD, Goal, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import Refused
from shrinehold.core.language import tr
from shrinehold.duel.aftermath import cards_won
from shrinehold.kingdom.armoury import Measure
from shrinehold.kingdom.state import Goods, Offer
from shrinehold.kingdom.war import weights
from shrinehold.rules.worth import Judge

REMEMBERED = 1024  # Answers of each sort: a few games' worth. Bots ask the same questions thousands of times.
ENOUGH_SKILLS = 3
LARGEST_PACK = 220  # In worth. Stronger monsters are of a higher level instead, so that late fights are no longer.


class Quartermaster:
    """Take it from `content.once`, so that all games share what it has worked out."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._measure_plain = lru_cache(REMEMBERED)(self._measured)
        self._measure = lru_cache(4 * REMEMBERED)(self._with_edge)
        self._edge = lru_cache(REMEMBERED)(lambda id: Judge(content.once(BattleBook)).status(id, 1, None))
        self._wares = lru_cache(REMEMBERED)(self._all_wares)
        self._wishes = lru_cache(REMEMBERED)(self._wished)
        self._given = lru_cache(REMEMBERED)(self._give)
        self._monsters = lru_cache(REMEMBERED)(self._gather)
        self._lairs = lru_cache(REMEMBERED)(self._lair)
        self._hero_boss = lru_cache(REMEMBERED)(partial(bosses.hero_boss, content))
        self._plain = lru_cache(4 * REMEMBERED)(self._stripped)
        self._mercenaries = lru_cache(REMEMBERED)(self._offer)

    def measure(self, recruit: Recruit) -> Measure:
        return self._measure(recruit)

    def edge(self, status: str) -> float:
        return self._edge(status)

    def monsters(self, terrain: str, worth: int, seed: int) -> tuple[Recruit, ...]:
        return self._monsters(terrain, worth, seed)

    def wares(self, recruit: Recruit) -> Sequence[str]:
        return self._wares(self._plain(recruit))

    def wishes(self, recruit: Recruit) -> Sequence[tuple[str, Goods]]:
        return self._wishes(self._plain(recruit))

    def outfitted(self, recruit: Recruit, ware: str) -> tuple[Recruit, Goods]:
        if ware not in self.wares(recruit):
            raise Refused(tr("{unit} cannot use that.", unit=recruit.name))
        thing = self._content[ware]
        if isinstance(thing, Item) and len(recruit.items) >= rules_of(self._content).pockets:
            raise Refused(tr("{unit} can carry no more.", unit=recruit.name))
        if ware == recruit.reaction or (ware in outfitting.owned(recruit) and not isinstance(thing, Item | Reaction)):
            raise Refused(tr("{unit} has that already.", unit=recruit.name))
        given, price = self._given(self._plain(recruit), ware)
        kept = {key: getattr(recruit, key) for key in ("name", "wounds", "xp", "record")}
        return replace(given, **kept), price

    def trained(self, recruit: Recruit, worth: int, dice: Dice) -> Recruit:
        return recruiting.trained(self._content, recruit, worth, dice)

    def fresh_name(self, dice: Dice, taken: Collection[str]) -> str:
        return recruiting.fresh_name(self._content, dice, taken)

    def hardened(self, pack: Sequence[Recruit], worth: int) -> tuple[Recruit, ...]:
        each_level = max(1, rules_of(self._content).experience.level_worth) * weights.VETERAN
        xp = xp_for(self._content, 1 + int(worth / (len(pack) * each_level)))
        return tuple(replace(each, xp=xp) for each in pack)

    def lair(self, terrain: str, worth: int, seed: int) -> tuple[Recruit, ...]:
        return self._lairs(terrain, worth, seed)

    def champion(self, hero: str, worth: int) -> tuple[Recruit, ...]:
        boss = self._hero_boss(hero)
        return (bosses.boss_recruit(self._content, boss, worth),) if boss else ()

    def side_goal(self, seed: int, goal: Goal) -> str | None:
        drawn = side_goals.draw_side_goal(self._content, seed, goal)
        return drawn.id if drawn else None

    def horoscope(self, seed: int, terrain: str) -> Text:
        drawn = stars.horoscope_for(self._content, seed, terrain)
        return (
            phrase("{choice}: {result}", choice=bold(tr(drawn.name)), result=drawn.text(self._content)) if drawn else ()
        )

    def seasoned(self, recruit: Recruit, xp: int) -> Recruit:
        return veterans.trained_by(self._content, recruit, xp)

    def promotions(self, recruit: Recruit, band: Sequence[Recruit]) -> list[str]:
        due = [each.id for each in veterans.promotions_for(self._content, recruit)]
        advised = veterans.advised_promotion(self._content, recruit, band) if due else None
        return sorted(due, key=lambda id: id != advised)

    def renamed(self, recruit: Recruit, name: str, taken: Collection[str]) -> Recruit:
        return veterans.renamed(recruit, name, taken)

    def wearing(self, recruit: Recruit, find: str) -> Recruit:
        return outfitting.wearing(self._content, recruit, find)[0]

    def best_wearer(self, recruits: Sequence[Recruit], find: str) -> int | None:
        return outfitting.best_wearer(self._content, recruits, find)

    def mercenaries(self, seed: int, count: int) -> tuple[Offer, ...]:
        return self._mercenaries(seed, count)

    def spoils(self, slain: Iterable[Recruit]) -> int:
        worth = sum(measure.body + measure.gear + measure.veteran for measure in map(self.measure, slain))
        return aftermath.spoils(self._content, worth)

    def duel_cards(self, monsters: Iterable[str], terrains: Iterable[str]) -> tuple[str, ...]:
        return cards_won(self._content, monsters, terrains)

    def _with_edge(self, recruit: Recruit) -> Measure:
        return self._measure_plain(self._plain(recruit))._replace(edge=sum(map(self._edge, recruit.statuses)))

    def _measured(self, recruit: Recruit) -> Measure:
        kind = self._content.of(Kind)[recruit.kind]
        body, veteran = sum(kind.cost.values()), veteran_worth(self._content, recruit)
        return Measure(
            health=kit_of(self._content, recruit).health,
            body=body,
            gear=outfitting.worth(self._content, recruit) - body - veteran,
            wild=isinstance(kind, Monster),
            level=level_of(self._content, recruit),
            veteran=veteran,
            boss=isinstance(kind, Monster) and kind.boss is not None,
        )

    def _stripped(self, recruit: Recruit) -> Recruit:
        """Without what bears on no answer, so that alike recruits share theirs."""
        xp = xp_for(self._content, level_of(self._content, recruit))
        return replace(recruit, name="", wounds=0, statuses=(), xp=xp, record=NO_RECORD)

    def _all_wares(self, recruit: Recruit) -> tuple[str, ...]:
        return tuple(each.id for each in outfitting.wares(self._content, recruit))

    def _wished(self, recruit: Recruit) -> tuple[tuple[str, Goods], ...]:
        """What fills a gap, and then deep skills and better gear. Of each sort, the dearest first."""
        content = self._content
        slots = {each.slot: each for each in map(content.of(Equipment).__getitem__, recruit.equipment)}
        skills = sum(id in content.of(Skill) for id in recruit.skills)

        def urgency(ware: outfitting.Ware) -> int:
            if isinstance(ware, Equipment) and ware.slot not in slots:
                return 2 if ware.slot == "charm" else 4
            if isinstance(ware, Equipment) and not (worn := slots[ware.slot]).rare:
                return sum(ware.cost.values()) > sum(worn.cost.values()) + 1
            if isinstance(ware, Skill) and ware.id not in recruit.skills and ware.level > 1:
                return 2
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
        dice = Dice.seeded(seed, "guards")
        pack = recruiting.gather_monsters(self._content, terrain, min(worth, LARGEST_PACK), dice).recruits
        return self.hardened(pack, worth - sum(self.measure(each).body for each in pack))

    def _lair(self, terrain: str, worth: int, seed: int) -> tuple[Recruit, ...]:
        boss = bosses.lair_boss(self._content, terrain)
        if boss is None or 3 * sum(boss.cost.values()) > 2 * worth:
            return self.monsters(terrain, worth, seed)
        leader = bosses.boss_recruit(self._content, boss, worth * rules_of(self._content).boss_percent // 100)
        return (leader, *self.monsters(terrain, worth - outfitting.worth(self._content, leader), seed))[:MOST_FIGHTERS]


def _price(ware: outfitting.Ware) -> Goods:
    return {str(each): amount for each, amount in outfitting.cost_of(ware).items()}
