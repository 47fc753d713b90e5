"""What makes a monster a boss: its phases, and the moves that it announces a turn ahead."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.effects import BattleEffect
from shrinehold.battle.definitions.selector import BattleContext, BattleSelector
from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.definitions.stats import Stats
from shrinehold.battle.events import PhaseBegan
from shrinehold.battle.verbs.base import SkillId
from shrinehold.content.definition import ANY_ID, Part, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.core.language import tr
from shrinehold.rules.effects import Effect, sentences
from shrinehold.rules.text import Voice, all_of
from shrinehold.rules.triggers import Trigger
from shrinehold.rules.worth import Judge


class Phase(Part, frozen=True, kw_only=True):
    """A part of a boss's fight."""

    name: Annotated[str, Meta(description="What the player sees.", min_length=1, max_length=40)]
    below: Annotated[
        int, Meta(description="It begins once the boss has no more than this percent of its health.", ge=1, le=100)
    ] = 100
    moves: Annotated[
        tuple[SkillId, ...],
        Meta(
            description="In turn, the boss aims one of these at the most foes as it ends a turn. The hexes are marked, "
            "and it lands on them as the boss's next turn begins, for nothing. No reaction answers it.",
            min_length=1,
            max_length=4,
        ),
    ]
    effects: Annotated[tuple[BattleEffect, ...], Meta(description="What happens as it begins.", max_length=6)] = ()

    def text(self, content: Content) -> Text:
        voice = Voice(content, DIALECT)
        name = phrase("{phase}, from {n}% of its health", phase=tr(self.name), n=self.below)
        moves = sentence(phrase("[announces] {moves}", moves=all_of([*map(voice.title, self.moves)])))
        doings = joined([sentences(self.effects, voice), moves])
        return phrase("{phase}: {doings}", phase=name if self.below < 100 else tr(self.name), doings=doings)

    def problems(self, content: Content) -> Iterable[Problem]:
        for index, id in enumerate(self.moves):
            if (skill := content.of(Skill).get(id)) and (skill.leap or not skill.effects):
                hint = "Give it `effects` and no `leap`. `{do: teleport, to: self}` takes the boss there."
                yield Problem(("moves", index), f"`{id}` cannot be announced", hint)


class BeginPhase(Effect[Any], frozen=True, kw_only=True, tag="begin_phase"):
    """No author writes it."""

    phase: int

    def apply(self, context: BattleContext) -> int:
        context.doer.phase = self.phase
        context.world.events.append(PhaseBegan(context.doer.id, self.phase))
        return 1

    def worth(self, judge: Judge) -> float:
        return 0


class Boss(Part, frozen=True, kw_only=True):
    """A boss leads the foes in a lair of its `terrains`, or in the capital of its `hero`."""

    hero: Annotated[Annotated[str, ANY_ID] | None, Meta(description="The id of the duel's hero who it is.")] = None
    phases: Annotated[tuple[Phase, ...], Meta(description="In order.", min_length=1, max_length=4)]
    growth: Annotated[Stats, Meta(description="What each level adds, in place of the usual.")] = Stats(
        health=12, damage=1, magic=1
    )
    level_worth: Annotated[int, Meta(description="What each level adds to its worth.", ge=1, le=500)] = 18

    def triggers(self) -> tuple[Trigger[Any, Any], ...]:
        return tuple(
            Trigger(
                when="damaged",
                condition=BattleSelector(stat="health_percent", at_most=phase.below),
                effects=(BeginPhase(phase=index), *phase.effects),
                limit=1,
                per="game",
            )
            for index, phase in enumerate(self.phases)
            if index
        )

    def text(self, content: Content) -> Text:
        return joined([phrase("[Boss|boss]."), *(each.text(content) for each in self.phases)])

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.phases[0].below < 100 or self.phases[0].effects:
            hint = "Remove its `below` and `effects`. An `arrival` trigger does something at the start."
            yield Problem(("phases", 0), "the first phase is there from the start", hint)
        for index in range(1, len(self.phases)):
            if self.phases[index].below >= self.phases[index - 1].below:
                hint = "Give each phase a lower `below` than the one before."
                yield Problem(("phases", index), "this phase does not begin after the one before it", hint)
