"""Verbs that give to the player, or take."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCES, Amounts, amount_of, spell_out
from shrinehold.content.wording import joined, phrase, plural, say
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Formula, Worked, value
from shrinehold.rules.dialect import TagId
from shrinehold.rules.effects import Effect
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge
from shrinehold.siege.definitions.effects.base import SiegeContext
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.economy import hand, stores
from shrinehold.siege.events import Paid
from shrinehold.siege.map.track import spot
from shrinehold.siege.state import Stores

MOST_TIMES = 1000
MOST_REWARDS = 12  # That wait to be chosen.


class Gain(Effect[SiegeSelector], frozen=True, kw_only=True, tag="gain"):
    """Gives the player resources or XP."""

    resources: Annotated[Amounts, Meta(description="How much of each.")] = {}
    xp: Annotated[int, Meta(description="How much XP.", ge=0, le=1000)] = 0
    times: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_TIMES)] | Worked[SiegeSelector], Meta(description="Multiplies all of it.")
    ] = 1

    def apply(self, context: SiegeContext) -> int:
        state, times = context.world.state, max(0, min(MOST_TIMES, value(self.times, context, context.doer)))
        gained: Stores = {resource: amount * times for resource, amount in self.resources.items()}
        stores.add(state.today.loot, gained)
        stores.gain(context.world, gained, spot(context.place) if context.place else None)
        state.xp += self.xp * times
        state.today.xp += self.xp * times
        return sum(gained.values()) + self.xp * times

    def worth(self, judge: Judge) -> float:
        return (sum(self.resources.values()) * 1.5 + self.xp * 0.3) * judge.amount(self.times)

    def phrase(self, voice: Voice) -> Text:
        gains = joined([spell_out(self.resources), phrase("{xp} XP", xp=self.xp) if self.xp else ""], ", ")
        if self.times == 1:
            return phrase("gain {resources}", resources=gains or phrase("nothing"))
        times = amounts.words(self.times, voice)
        return self._as_interest() or phrase(
            "gain {resources} times {times}", resources=gains or phrase("nothing"), times=times
        )

    def _as_interest(self) -> Text:
        """A gain that grows with a store, told without arithmetic. Empty for any other gain."""
        times = self.times
        if self.xp or not isinstance(times, Formula) or times.stat not in RESOURCES:
            return ()
        held, plus, most = times.stat, times.plus or 0, times.at_most or MOST_TIMES
        if times != type(times)(stat=held, per=times.per, plus=times.plus, at_most=times.at_most):
            return ()
        if not (isinstance(plus, int) and isinstance(most, int) and 0 <= plus < most):
            return ()

        def worth(multiple: int) -> str:
            return spell_out({resource: amount * multiple for resource, amount in self.resources.items()})

        text = phrase("{gain} for every {held} you have", gain=worth(1), held=amount_of(held, times.per or 1))
        if plus:
            text = phrase("{base}, and {interest}", base=worth(plus), interest=text)
        if times.at_most:
            text = phrase("{gains} (at most {most} in all)", gains=text, most=worth(most))
        return phrase("gain {resources}", resources=text)

    def problems(self, content: Content) -> Iterable[Problem]:
        if not (self.resources or self.xp):
            yield Problem((), "`resources` is missing, so this gains nothing", "Add `resources` or `xp`.", "warning")


class Pay(Effect[SiegeSelector], frozen=True, kw_only=True, tag="pay"):
    """Takes resources or lives from the player: as much as there is, but never the last life."""

    resources: Annotated[Amounts, Meta(description="How much of each.")] = {}
    lives: Annotated[int, Meta(description="How many lives.", ge=0, le=100)] = 0

    def apply(self, context: SiegeContext) -> int:
        world, state = context.world, context.world.state
        paid: Stores = {each: min(amount, state.stores[each]) for each, amount in self.resources.items()}
        lives = max(0, min(self.lives, state.lives - 1))
        stores.pay(world, paid)
        state.lives -= lives
        state.today.lives_lost += lives
        if total := lives + sum(paid.values()):
            world.events.append(Paid(paid, lives, world.spot_of(context.doer)))
        return total

    def worth(self, judge: Judge) -> float:
        return -sum(self.resources.values()) * 1.5 - self.lives * 5

    def phrase(self, voice: Voice) -> Text:
        lives = plural("{n} life", "{n} lives", self.lives) if self.lives else ""
        return phrase("you lose {what}", what=joined([spell_out(self.resources), lives], ", ") or phrase("nothing"))


class Draw(Effect[SiegeSelector], frozen=True, kw_only=True, tag="draw"):
    """Puts spells, drawn at random, into the player's hand, or copies of one card, which is then free to play."""

    spells: Annotated[Annotated[int, Meta(ge=1, le=5)] | Worked[SiegeSelector], Meta(description="How many.")] = 1
    card: Annotated[
        Annotated[str, refers_to("siege_cards")] | None, Meta(description="This card, instead of any spell.")
    ] = None

    def apply(self, context: SiegeContext) -> int:
        return hand.draw(context.world, value(self.spells, context, context.doer), self.card)

    def worth(self, judge: Judge) -> float:
        return 12 * judge.amount(self.spells)

    def phrase(self, voice: Voice) -> Text:
        what = voice.title(self.card) if self.card else phrase("spells")
        fixed = None
        if isinstance(self.spells, int):
            copies = phrase("{n} × {name}", n=self.spells, name=what)
            fixed = copies if self.card else plural("{n} spell", "{n} spells", self.spells)
        return phrase("draw {cards}", cards=amounts.measure(self.spells, voice, what, fixed))


class Reward(Effect[SiegeSelector], frozen=True, kw_only=True, tag="reward"):
    """Stops time, and lets the player choose among bonuses that have a tag, whatever their `weight`."""

    tag: Annotated[TagId, Meta(description="Their tag.")]

    def apply(self, context: SiegeContext) -> int:
        rewards = context.world.state.rewards
        if len(rewards) >= MOST_REWARDS:
            return 0
        rewards.append(self.tag)
        return 1

    def worth(self, judge: Judge) -> float:
        return 30

    def phrase(self, voice: Voice) -> Text:
        return phrase("you choose a bonus: {tag}", tag=say(voice.term("tags", self.tag)))

    def problems(self, content: Content) -> Iterable[Problem]:
        from shrinehold.siege.definitions.bonuses import Bonus  # A bonus has effects, so that module imports this.

        if content.complete and not any(self.tag in each.tags for each in content.of(Bonus).values()):
            yield Problem(("tag",), f"no bonus has the tag `{self.tag}`", "Add it to the `tags` of a bonus.")
