"""What a gauntlet is made of: its stages, its rivals, its relics and its ladder."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from shrinehold.content.definition import Definition, Part, Problem, Text, refers_to
from shrinehold.content.ladder import Rung
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, joined, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.duel.definitions import fighters
from shrinehold.duel.definitions.abilities import setting_of
from shrinehold.duel.definitions.boards import Board, Legend, Rows
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.names import card_voice, hero_voice
from shrinehold.duel.definitions.scenarios import DuelScenario, DuelUnit
from shrinehold.duel.definitions.terms import CardId
from shrinehold.duel.definitions.verbs import DuelEffect
from shrinehold.rules.checks import misuses
from shrinehold.rules.effects import sentences
from shrinehold.rules.powers import Keywords, Powers, stacks_of
from shrinehold.rules.text import all_of

Tier = Annotated[int, Meta(ge=1, le=20)]
Relics = Annotated[tuple[Annotated[str, refers_to("duel_relics")], ...], Meta(max_length=8)]
Prize = Literal["relic", "trim"]


class Lasting(Definition, frozen=True, kw_only=True):
    """What a hero has for a whole duel of a gauntlet. No effect takes it away."""

    dialect: ClassVar[object] = DIALECT
    fewest: ClassVar[int] = 0

    start: Annotated[
        tuple[DuelEffect, ...], Meta(description="What its hero does as each duel starts.", max_length=8)
    ] = ()
    keywords: Keywords = ()
    triggers: fighters.Triggers = ()
    auras: fighters.Auras = ()

    @property
    def powers(self) -> Powers:
        return Powers((), stacks_of(self.keywords), self.triggers, self.auras)

    def text(self, content: Content) -> Text:
        start, powers = sentences(self.start, card_voice(content)), self.powers.text(hero_voice(content))
        return joined(
            [phrase("As each duel starts: {doings}", doings=start) if start else "", powers and self.whose(powers)]
        )

    def whose(self, powers: Text) -> Text:
        return powers

    def problems(self, content: Content) -> Iterable[Problem]:
        return misuses(self, setting_of(content, "hero"))


class Relic(Lasting, frozen=True, kw_only=True):
    """A prize in a gauntlet. Its hero has its keywords, triggers and auras in every duel that follows."""

    namespace = "duel_relics"

    def whose(self, powers: Text) -> Text:
        return phrase("The hero gains: {powers}", powers=powers) if self.keywords or self.triggers else powers

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("item",)}


class Rival(Lasting, frozen=True, kw_only=True):
    """One who is met in a gauntlet, with a deck, a board and a rule of its own. Its text is told from its side."""

    namespace = "duel_rivals"

    tier: Annotated[Tier, Meta(description="It is met at the stages of this tier.")]
    hero: Annotated[Annotated[str, refers_to("heroes")], Meta(description="Whose figure, weapon and ability it has.")]
    hearts: fighters.StartingHearts
    deck: Annotated[tuple[CardId, ...], Meta(description="Any cards will do.", min_length=1, max_length=100)]
    rows: Rows
    legend: Legend = {}
    units: Annotated[tuple[DuelUnit, ...], Meta(description="Who is on the board at the start.", max_length=20)] = ()

    @property
    def board(self) -> Board:
        return Board(id=self.id, name=self.name, rows=self.rows, legend=self.legend)

    def text(self, content: Content) -> Text:
        counts = Counter(_name(each.card, content) for each in self.units if each.seat)
        company = all_of([phrase("{n} × {unit}", n=n, unit=unit) if n > 1 else unit for unit, n in counts.items()])
        return joined([super().text(content), sentence(phrase("starts with {who}", who=company)) if company else ""])

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("hero",), "hero": (self.hero,)}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from (faults := list(self.board.problems(content)))
        if not faults:
            yield from DuelScenario(id=self.id, name=self.name, units=self.units).misplaced(self.board.size)
        if set(self.hearts) == {"empty"}:
            yield Problem(("hearts",), "with only empty `hearts` it would be dead", "Give it a full one.")
        for index, unit in enumerate(self.units):
            if unit.round:
                yield Problem(("units", index, "round"), "a rival's units cannot come late", "Summon it in a trigger.")


class Stage(Part, frozen=True, kw_only=True):
    """One duel of a gauntlet. Each win but the last offers a card."""

    tier: Annotated[Tier, Meta(description="Of the rivals that are offered.")]
    choices: Annotated[int, Meta(description="How many rivals the player chooses among.", ge=1, le=3)] = 2
    prize: Annotated[
        Prize | None, Meta(description="After the card: a `relic`, or the chance to `trim` a card from the deck.")
    ] = None
    cunning: Annotated[bool, Meta(description="In a gauntlet against the Normal bot, the Hard one plays it.")] = False


class GauntletRules(Definition, frozen=True, kw_only=True):
    """The course of a gauntlet. There is one, `standard`, which a mod may patch."""

    namespace = "duel_gauntlet"
    removable: ClassVar[bool] = False

    draft: Annotated[
        tuple[tuple[Annotated[int, Meta(ge=0, le=8)], Annotated[int, Meta(ge=0, le=8)]], ...],
        Meta(description="For each pick, the least and the most mana of its cards.", min_length=1, max_length=50),
    ]
    copies: Annotated[int, Meta(description="How many copies a pick of the draft gives.", ge=1, le=2)]
    offers: Annotated[int, Meta(description="How many cards or relics are offered at once.", ge=1, le=5)]
    lives: Annotated[int, Meta(description="The run ends when this many duels have been lost.", ge=1, le=9)]
    stages: Annotated[tuple[Stage, ...], Meta(description="The last is the boss.", min_length=1, max_length=30)]

    def text(self, content: Content) -> Text:
        words = "Draft {cards} cards, and beat {rivals} rivals in a row. {lives} lost duels end the run."
        return phrase(words, cards=self.copies * len(self.draft), rivals=len(self.stages), lives=self.lives)

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.id != "standard":
            yield Problem(("id",), "there is only one gauntlet", "Write `patch: standard` in place of `id`.")
        tiers = {each.tier for each in content.of(Rival).values()}
        for index, stage in enumerate(self.stages):
            if content.complete and stage.tier not in tiers:
                yield Problem(("stages", index, "tier"), f"no rival has the `tier` {stage.tier}", "Add one.")


class DuelRung(Rung, frozen=True, kw_only=True):
    """A level of the gauntlet's ladder."""

    namespace = "duel_ladder"

    rival_hearts: Annotated[int, Meta(description="Each rival has this many more red hearts.", ge=0, le=10)] = 0
    rival_cards: Annotated[int, Meta(description="And this many more cards in its first hand.", ge=0, le=5)] = 0
    rival_relics: Annotated[Relics, Meta(description="Each rival has these.")] = ()
    boss_relics: Annotated[Relics, Meta(description="The boss has these.")] = ()
    fewer_hearts: Annotated[int, Meta(description="The player's hero has this many fewer.", ge=0, le=10)] = 0
    fewer_offers: Annotated[int, Meta(description="Each offer of cards or relics is so much smaller.", ge=0, le=4)] = 0
    fewer_lives: Annotated[int, Meta(description="The player may lose this many fewer duels.", ge=0, le=8)] = 0
    burdens: Annotated[tuple[CardId, ...], Meta(description="They join the player's deck.", max_length=8)] = ()
    mulligan: Annotated[bool, Meta(description="With `false`, the player has none.")] = True

    def text(self, content: Content) -> Text:
        def relics(ids: tuple[str, ...]) -> Text:
            return all_of([_name(f"duel_relics/{id}", content) for id in ids])

        parts: list[tuple[object, Words]] = [
            (n := self.rival_hearts, plural("rivals have {n} more heart", "rivals have {n} more hearts", n)),
            (n := self.rival_cards, plural("rivals start with {n} more card", "rivals start with {n} more cards", n)),
            (self.rival_relics, phrase("rivals have {relics}", relics=relics(self.rival_relics))),
            (self.boss_relics, phrase("the boss has {relics}", relics=relics(self.boss_relics))),
            (n := self.fewer_hearts, plural("your hero has {n} heart fewer", "your hero has {n} fewer hearts", n)),
            (n := self.fewer_offers, plural("offers have {n} choice fewer", "offers have {n} fewer choices", n)),
            (n := self.fewer_lives, plural("you have {n} life fewer", "you have {n} fewer lives", n)),
            (
                self.burdens,
                phrase("your deck holds {cards}", cards=all_of([_name(id, content) for id in self.burdens])),
            ),
            (not self.mulligan, phrase("you have no mulligan")),
        ]
        return joined([sentence(words) for stated, words in parts if stated])


def _name(address: str, content: Content) -> str:
    return tr(content[address].name) if address in content else address
