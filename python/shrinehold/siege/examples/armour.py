"""Worked examples of the armour rule, run through the code that a siege uses."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Part, Problem, refers_to
from shrinehold.content.library import Content
from shrinehold.rules.examples import Example
from shrinehold.siege.clock import ticks
from shrinehold.siege.combat.armour import Armour
from shrinehold.siege.definitions.armour import Body, Layers, Traits
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.effects.harming import AreaRadius, Damage, Hit, OfElement, Power
from shrinehold.siege.definitions.enemies import Enemy


class Given(Part, frozen=True, kw_only=True):
    """Who is hit: a real enemy, one that is described here, or a real one with something changed."""

    enemy: Annotated[
        Annotated[str, refers_to("enemies")] | None, Meta(description="The id of the enemy to start from.")
    ] = None
    armour: Annotated[Layers | None, Meta(description="Its layers, from the outside in.")] = None
    body: Annotated[Body | None, Meta(description="Its hit points.")] = None
    traits: Annotated[Traits | None, Meta(description="Its traits.")] = None


class ExampleHit(Part, frozen=True, kw_only=True):
    """One hit."""

    damage: Damage = "normal"
    element: OfElement = None
    power: Power = 1
    radius: AreaRadius = None


class Step(Part, frozen=True, kw_only=True):
    """One thing that happens: a `hit`, a `card` or a `wait`."""

    hit: Annotated[ExampleHit | None, Meta(description="A hit lands.")] = None
    card: Annotated[
        Annotated[str, refers_to("siege_cards")] | None,
        Meta(description="The id of a card that hits once: one shot, one cast or one use."),
    ] = None
    wait: Annotated[Annotated[float, Meta(ge=0, le=3600)] | None, Meta(description="Seconds pass.")] = None

    def problems(self, content: Content) -> Iterable[Problem]:
        if sum(each is not None for each in (self.hit, self.card, self.wait)) != 1:
            yield Problem((), "a step needs exactly one of `hit`, `card` and `wait`", "Write one step for each.")
        card = content.of(SiegeCard).get(self.card or "")
        if card and not all(isinstance(hit.power, int) for hit in card.hits()):
            message = f"`card` names `{card.id}`, whose power depends on the game"
            yield Problem(("card",), message, "Play it in an example with `rule: siege`.")
        elif card and not card.hits():
            message = f"`card` names `{card.id}`, which never hits"
            yield Problem(("card",), message, "Name a defender, a trap, or a spell or temple with `do: hit`.")


class Then(Part, frozen=True, kw_only=True):
    """What is left. Only the keys that are written are compared."""

    alive: Annotated[bool | None, Meta(description="Whether it lives.")] = None
    pieces: Annotated[
        Annotated[tuple[Annotated[int, Meta(ge=0, le=1000)], ...], Meta(max_length=12)] | None,
        Meta(description="The pieces left in each layer, from the outside in."),
    ] = None
    body: Annotated[Annotated[int, Meta(ge=0, le=100_000)] | None, Meta(description="The body points left.")] = None
    blessed: Annotated[
        Annotated[tuple[bool, ...], Meta(max_length=12)] | None,
        Meta(description="For each layer, whether its blessing is up."),
    ] = None


def run(given: Given, steps: Iterable[Step], content: Content) -> Then:
    enemy = content.of(Enemy)[given.enemy] if given.enemy else Enemy(id="", name="Example")
    armour = Armour.new(enemy.armour if given.armour is None else given.armour, given.body or enemy.body)
    from shrinehold.siege.views.dummy import Dummy  # It brings in the whole siege, which `check` does without.

    dummy = content.once(Dummy)
    foe = dummy.dressed(enemy.id, armour, given.traits if given.enemy else given.traits or ())
    now = 0
    for step in steps:
        now += ticks(step.wait or 0)
        cause = (step.card, *content.of(SiegeCard)[step.card].tags) if step.card else ()
        for hit in _hits(step, content):
            if armour.body and isinstance(hit.power, int):
                dummy.hit(foe, hit, hit.power, now, cause)
    return Then(
        alive=armour.body > 0,
        pieces=tuple(layer.pieces for layer in armour.layers),
        body=armour.body,
        blessed=tuple(layer.blessed(now) for layer in armour.layers),
    )


def _hits(step: Step, content: Content) -> list[Hit]:
    if step.hit:
        return [Hit(damage=step.hit.damage, element=step.hit.element, power=step.hit.power)]
    if step.card:
        return [hit for hit in content.of(SiegeCard)[step.card].hits() for _ in range(hit.times)]
    return []


class ArmourExample(Example, frozen=True, kw_only=True, tag="armour"):
    """Hits an enemy, and looks at what is left of it."""

    given: Annotated[Given, Meta(description="Who is hit.")]
    when: Annotated[tuple[Step, ...], Meta(description="What happens, in order.", max_length=1000)] = ()
    then: Annotated[Then, Meta(description="What must be left.")]

    def outcome(self, content: Content) -> Part:
        return run(self.given, self.when, content)
