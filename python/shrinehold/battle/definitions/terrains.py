"""Where a battle is fought: its country, and what each hex is made of."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta, structs

from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.dialect import DIALECT, MOMENTS
from shrinehold.battle.definitions.hosts import Host
from shrinehold.battle.definitions.selector import GroundId
from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, joined, phrase, sentence
from shrinehold.core.language import later, tr
from shrinehold.rules.dialect import TagId
from shrinehold.rules.text import Voice, any_of
from shrinehold.rules.triggers import Trigger

Floor = Literal["grass", "scree", "loam", "sand", "mud", "snow", "ash"]
GroundLook = Literal[
    "grass", "scree", "loam", "sand", "mud", "snow", "ash", "road", "paving", "crops", "bridge",
    "brush", "reeds", "drift", "woods", "palms", "pines", "dead_trees", "hill", "dune", "cinder_hill", "rock",
    "shallows", "water", "ice", "lava", "ravine", "wall", "tower", "house", "ruin", "none",
]  # fmt: skip
Letter = Annotated[str, Meta(pattern=r"^[^\s.]$")]
OPEN = "."  # In a scenario's rows, the terrain's open ground.
OUTSIDE = "outside"  # The ground of each hex that is no part of the field.
TerrainIds = Annotated[tuple[Annotated[str, refers_to("terrains")], ...], Meta(max_length=20)]

# How a ground's text begins the moments that are about the hex itself.
_HERE = {
    "enter": later("when a unit comes here"),
    "turn_start": later("when a unit starts its turn here"),
    "turn_end": later("when a unit ends its turn here"),
}
_GROUND_DIALECT = replace(
    DIALECT,
    own_moments=MOMENTS | {word: MOMENTS[word]._replace(own=own, other=later("it")) for word, own in _HERE.items()},
)


class Ground(Host, frozen=True, kw_only=True):
    """What a hex is made of. Whoever stands there has its tags, keywords, triggers and auras."""

    namespace = "grounds"
    removable = False

    cost: Annotated[int, Meta(description="The moves that a step onto it takes. With 0 it is shut.", ge=0, le=3)] = 1
    cover: Annotated[int, Meta(description="Taken off each blow at whoever stands there.", ge=-99, le=99)] = 0
    height: Annotated[int, Meta(description="From 1, blows at 0 do more, and shots carry further.", ge=0, le=1)] = 0
    screens: Annotated[
        int, Meta(description="It hides what is behind it, unless one of the two stands this high.", ge=0, le=2)
    ] = 0
    open_to: Annotated[
        tuple[TagId, ...],
        Meta(description="Units with one of these tags can walk on it though it is shut.", max_length=8),
    ] = ()
    pit: Annotated[bool, Meta(description="A shove can end on it though it is shut, and goes no further.")] = False
    halts: Annotated[
        bool, Meta(description="A walk that comes here goes no further, so nobody slips past a hazard.")
    ] = False
    overlay: Annotated[
        bool,
        Meta(
            description="`set_ground` lays it on top of a hex's ground, as fire or smoke. Their cover adds up, and "
            "the greater cost and screen count."
        ),
    ] = False
    look: Annotated[
        GroundLook | None,
        Meta(
            description="The tile that shows it. Unless that is its id, its picture lies on top. `none` shows nothing."
        ),
    ] = None
    letter: Annotated[Letter | None, Meta(description="Stands for it in the `rows` of every scenario.")] = None
    patch_size: Annotated[int, Meta(description="The most hexes in one patch of a field.", ge=1, le=12)] = 3
    patch_order: Annotated[int, Meta(description="Patches with less are laid first.", ge=0, le=100)] = 50
    inland: Annotated[bool, Meta(description="No patch lies where the sides deploy, as for a shut ground.")] = False
    ford: Annotated[
        GroundId | None, Meta(description="What it becomes where it would cut a field in two. Without it, open ground.")
    ] = None

    @cached_property
    def powered(self) -> bool:
        return any(self.powers)

    @property
    def plain(self) -> bool:
        """Whether it is open ground and nothing more."""
        return self.cost == 1 and not any(
            (self.cover, self.height, self.screens, self.halts, self.overlay, self.powered)
        )

    @cached_property
    def influences(self) -> bool:
        """Whether it does more than set triggers off for whoever stands there."""
        watches = any((each.of or DIALECT.moments[each.when].of) != "self" for each in self.triggers)
        return bool(self.tags or self.keywords or self.auras or watches)

    def text(self, content: Content) -> Text:
        return self._text(Voice(content, DIALECT))

    def meaning(self, content: Content) -> Text:
        """For a tooltip."""
        return self._text(Voice(content, DIALECT, explains=False))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("ground",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if self.overlay and (self.height or not self.cost):
            hint = "Remove `overlay`, or write a `cost` of at least 1 and no `height`."
            yield Problem(("overlay",), "an overlay can neither shut a hex nor raise it", hint)
        yield from _unfit(content, "ford", self.ford)

    def _text(self, voice: Voice) -> Text:
        tags = any_of([voice.term("tags", id) for id in self.open_to])
        shut = phrase("only {tags} units can enter", tags=tags) if tags else tr("cannot be entered")
        facts: list[Words] = [
            "" if self.cost else shut,
            tr("but a unit can be shoved into it") if self.pit and not self.cost else "",
            tr("ends a walk") if self.halts else "",
            tr("costs {n} moves", n=self.cost) if self.cost > 1 else "",
            tr("{by} damage taken", by=f"{-self.cover:+}") if self.cover else "",
            tr("+{by} damage and +1 range downhill", by=rules_of(voice.content).high_ground) if self.height else "",
            tr("blocks sight") if self.screens else "",
        ]
        plain = phrase("A mark that other rules look for.") if self.overlay else sentence(tr("open ground"))
        local = [each for each in self.triggers if each.when in _HERE and each.of is None]
        others = self.powers._replace(triggers=[each for each in self.triggers if each not in local]).text(voice)
        others = others and phrase("For whoever is there: {powers}", powers=others)
        return joined([sentence(joined(facts, ", ")), *(_told_here(each, voice) for each in local), others]) or plain


def _told_here(trigger: Trigger[Any, Any], voice: Voice) -> Text:
    """At these moments `self` is the `target`, and by that name it reads "deal 4 damage to it" and not "take 4"."""
    effects = [
        structs.replace(each, to="target") if getattr(each, "to", None) == "self" else each for each in trigger.effects
    ]
    return structs.replace(trigger, effects=tuple(effects)).text(voice._replace(dialect=_GROUND_DIALECT))


class Terrain(Host, frozen=True, kw_only=True):
    """A kind of country, from which a seed makes a field. Each unit there has its keywords, triggers and auras."""

    floor: Annotated[Floor, Meta(description="How its open ground, hills, woods and surroundings look.")] = "grass"
    ground: Annotated[
        GroundId | None, Meta(description="Its open ground. Without it, the ground that `floor` names.")
    ] = None
    patches: Annotated[
        dict[GroundId, Annotated[int, Meta(ge=0, le=40)]],
        Meta(description="About how much of the field each other ground covers, in percent.", max_length=12),
    ] = {}
    road: Annotated[bool, Meta(description="Whether a road crosses it, clearing a way from side to side.")] = False
    swaps: Annotated[
        dict[GroundId, GroundId],
        Meta(description="What a battlefield's grounds are here, such as reeds for its brush.", max_length=20),
    ] = {}
    structures: Annotated[
        tuple[Annotated[str, refers_to("monsters")], ...],
        Meta(description="A pair of one of these may stand where the seed fills a battlefield.", max_length=8),
    ] = ()
    structure_chance: Annotated[int, Meta(description="In percent of such battles.", ge=0, le=100)] = 30

    def text(self, content: Content) -> Text:
        voice, most = Voice(content, DIALECT), sorted(self.patches, key=lambda patch: (-self.patches[patch], patch))
        grounds = joined([voice.term("grounds", id) for id in most], ", ") or tr("open ground")
        powers = self.powers_text(content)
        return joined([sentence(grounds), powers and phrase("For every unit: {powers}", powers=powers)])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        known = content.of(Ground)
        yield from _unfit(content, "ground" if self.ground else "floor", self.ground or self.floor)
        if not self.ground and content.complete and self.floor not in known:
            hint = "Add `ground`, with the id of its open ground, such as `grass`."
            yield Problem(("floor",), f"`{self.floor}` is only a look here: no ground has that id", hint)
        yield from _unfit(content, "road", rules_of(content).road if self.road else None)
        for old, new in self.swaps.items():
            if old in known and new in known and (known[new].overlay or bool(known[old].cost) != bool(known[new].cost)):
                hint = "Swap an open ground for an open one and a shut one for a shut one, and neither for an overlay."
                yield Problem(("swaps", old), f"`{new}` cannot stand for `{old}`", hint)
        yield from no_structures(content, "structures", self.structures)
        for id in self.patches:
            if getattr(content.of(Ground).get(id), "overlay", False):
                hint = "Lay it with `do: set_ground`, or remove its `overlay`."
                yield Problem(("patches", id), f"`{id}` is an overlay, which no patch is made of", hint, on_key=True)


def no_structures(content: Content, key: str, ids: Iterable[str]) -> Iterable[Problem]:
    """For each of those monsters that is not a structure."""
    for index, id in enumerate(ids):
        if id in content and not getattr(content[id], "structure", None):
            yield Problem((key, index), f"`{id}` is no structure", "Give that monster a `structure`.")


def _unfit(content: Content, key: str, id: str | None) -> Iterable[Problem]:
    if (ground := content.of(Ground).get(id or "")) and (ground.overlay or not ground.cost):
        yield Problem((key,), f"`{id}` is no ground to walk on", "Name one that is neither shut nor an overlay.")
