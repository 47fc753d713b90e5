"""The effect vocabulary: what spells, abilities, attacks and places do.

An effect is one class, with its fields, its words and its behaviour. It acts on a `Stage`, which each mode provides.
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, ClassVar, Protocol

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, Resource, spell_out
from shrinehold.content.wording import joined, key, phrase, plural, sentence
from shrinehold.rules.effects import Doing
from shrinehold.siege.definitions.armour import DamageType, Element, Layer, armour_phrase

Damage = Annotated[
    DamageType | Annotated[tuple[DamageType, ...], Meta(min_length=1, max_length=5)],
    Meta(
        description="One or a list. `heavy` breaks heavy armour; `piercing` reaches under it; `area` hits all "
        "within `radius`; `cursed` ends a blessing for good."
    ),
]
OfElement = Annotated[
    Element | None,
    Meta(description="`fire` melts metal; `water` kills the burning and the electric; `electric` passes metal."),
]
Power = Annotated[int, Meta(description="How many pieces of one layer, or body points, a hit takes.", ge=1, le=1000)]
AreaRadius = Annotated[
    Annotated[float, Meta(gt=0, le=40)] | None, Meta(description="In cells, for `area` damage. 1 unless stated.")
]
Seconds = Annotated[float, Meta(description="How long it lasts.", ge=0.05, le=120)]


class Stage(Protocol):
    """Where effects happen. It keeps the enemies that were chosen last, at first those that were aimed at."""

    def choose_within(self, radius: float) -> None: ...
    def choose_all(self) -> None: ...
    def hit(self, hit: "Hit") -> None: ...
    def slow(self, percent: int, seconds: float) -> None: ...
    def push(self, cells: int) -> None: ...
    def strengthen(self, armour: tuple[Layer, ...], body: int, speed: int) -> None: ...
    def gain(self, resources: Mapping[Resource, int]) -> None: ...
    def repair(self) -> None: ...
    def hasten(self, percent: int, seconds: float) -> None: ...
    def heal(self, lives: int) -> None: ...
    def draw(self, spells: int) -> None: ...


class BaseEffect(Doing, frozen=True, kw_only=True):
    on_enemies: ClassVar[bool] = False

    @property
    def aimed(self) -> bool:
        """Whether the player must say where."""
        return False

    def apply(self, stage: Stage) -> None:
        raise NotImplementedError

    def face(self) -> Text:
        """The few words that fit on a card."""
        return self.text()

    def text(self) -> Text:
        raise NotImplementedError


class Hit(BaseEffect, frozen=True, kw_only=True, tag="hit"):
    """Hits an enemy, or with `area` damage every enemy within a radius."""

    on_enemies = True

    damage: Damage = "normal"
    element: OfElement = None
    power: Power = 1
    radius: AreaRadius = None
    times: Annotated[int, Meta(description="How many such hits land, one after the other.", ge=1, le=20)] = 1

    @property
    def kinds(self) -> tuple[DamageType, ...]:
        return (self.damage,) if isinstance(self.damage, str) else self.damage

    @property
    def area(self) -> float:
        """Its radius, or 0 if it hits one enemy."""
        return (self.radius or 1) if "area" in self.kinds else 0

    @property
    def aimed(self) -> bool:
        return True

    def apply(self, stage: Stage) -> None:
        if self.area:
            stage.choose_within(self.area)
        for _ in range(self.times):
            stage.hit(self)

    def keywords(self) -> Text:
        return joined(key(word) for word in (*self.kinds, self.element) if word and word != "normal")

    def words(self) -> Text:
        if sort := self.keywords():
            hits = plural("{sort} hit", "{n} {sort} hits", self.times, sort=sort)
        else:
            hits = plural("hit", "{n} hits", self.times)
        return phrase("{hits}, [power] {power}", hits=hits, power=self.power) if self.power > 1 else hits

    def face(self) -> Text:
        return sentence(self.words())

    def text(self) -> Text:
        return (
            sentence(phrase("{hits}, radius {radius}", hits=self.words(), radius=self.area))
            if self.area
            else self.face()
        )

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.radius is not None and not self.area:
            yield Problem(
                ("radius",),
                "`radius` does nothing, because `damage` is not `area`",
                "Add `area` to `damage`, or remove `radius`.",
                severity="warning",
            )


class OnEnemies(BaseEffect, frozen=True, kw_only=True):
    on_enemies = True

    radius: Annotated[
        Annotated[float, Meta(gt=0, le=40)] | None,
        Meta(description="In cells. Without it, the effect is on the enemies that were just hit or aimed at."),
    ] = None
    everywhere: Annotated[bool, Meta(description="On every enemy on the road.")] = False

    @property
    def aimed(self) -> bool:
        return not self.everywhere

    def choose(self, stage: Stage) -> None:
        if self.everywhere:
            stage.choose_all()
        elif self.radius:
            stage.choose_within(self.radius)

    def whom(self) -> Text:
        """Nothing, if it is on those that were just hit."""
        if self.everywhere:
            return phrase("all enemies")
        return phrase("all within {radius}", radius=self.radius) if self.radius else ()


class Slow(OnEnemies, frozen=True, kw_only=True, tag="slow"):
    """Slows enemies for a while. Of several slows only the strongest counts."""

    percent: Annotated[int, Meta(description="How much of their speed they lose.", ge=1, le=90)] = 50
    seconds: Seconds = 2

    def apply(self, stage: Stage) -> None:
        self.choose(stage)
        stage.slow(self.percent, self.seconds)

    def face(self) -> Text:
        if self.everywhere:
            return sentence(phrase("[slows] all enemies {percent}%", percent=self.percent))
        return sentence(phrase("[slows] {percent}%", percent=self.percent))

    def text(self) -> Text:
        percent, seconds = self.percent, self.seconds
        if whom := self.whom():
            return sentence(
                phrase("[slows] {whom} by {percent}% for {seconds} s", whom=whom, percent=percent, seconds=seconds)
            )
        return sentence(phrase("[slows] by {percent}% for {seconds} s", percent=percent, seconds=seconds))


class Push(OnEnemies, frozen=True, kw_only=True, tag="push"):
    """Throws enemies back along the road."""

    cells: Annotated[int, Meta(description="How far.", ge=1, le=12)] = 2

    def apply(self, stage: Stage) -> None:
        self.choose(stage)
        stage.push(self.cells)

    def face(self) -> Text:
        return sentence(phrase("[pushes] back {cells}", cells=self.cells))

    def text(self) -> Text:
        if whom := self.whom():
            return sentence(
                plural("[pushes] {whom} back {n} cell", "[pushes] {whom} back {n} cells", self.cells, whom=whom)
            )
        return sentence(plural("[pushes] back {n} cell", "[pushes] back {n} cells", self.cells))


class Strengthen(OnEnemies, frozen=True, kw_only=True, tag="strengthen"):
    """Makes enemies stronger for good."""

    armour: Annotated[
        tuple[Layer, ...], Meta(description="Layers that they put on over their own, outside first.", max_length=3)
    ] = ()
    body: Annotated[int, Meta(description="Body points that they gain.", ge=0, le=1000)] = 0
    speed: Annotated[int, Meta(description="Speed that they gain, in percent.", ge=0, le=100)] = 0

    def apply(self, stage: Stage) -> None:
        self.choose(stage)
        stage.strengthen(self.armour, self.body, self.speed)

    def gains(self) -> Text:
        armour = phrase("{layers} armour", layers=armour_phrase(self.armour)) if self.armour else ""
        body = phrase("{body} [body]", body=self.body) if self.body else ""
        speed = phrase("{percent}% speed", percent=self.speed) if self.speed else ""
        return joined([armour, body, speed], ", ") or phrase("nothing")

    def text(self) -> Text:
        return sentence(phrase("{whom} gain {gains}", whom=self.whom() or phrase("foes"), gains=self.gains()))


class Gain(BaseEffect, frozen=True, kw_only=True, tag="gain"):
    """Gives the player resources."""

    resources: Annotated[Amounts, Meta(description="How much of each.")]

    def apply(self, stage: Stage) -> None:
        stage.gain(self.resources)

    def text(self) -> Text:
        return sentence(phrase("gain {resources}", resources=spell_out(self.resources) or phrase("nothing")))


class Repair(BaseEffect, frozen=True, kw_only=True, tag="repair"):
    """Makes every building whole and restocks every trap."""

    def apply(self, stage: Stage) -> None:
        stage.repair()

    def text(self) -> Text:
        return sentence(phrase("repairs all buildings, [restocks] traps"))


class Hasten(BaseEffect, frozen=True, kw_only=True, tag="hasten"):
    """Makes every defender and trap faster for a while. Of several, only the strongest counts."""

    percent: Annotated[int, Meta(description="How much faster.", ge=1, le=500)] = 50
    seconds: Seconds = 8

    def apply(self, stage: Stage) -> None:
        stage.hasten(self.percent, self.seconds)

    def text(self) -> Text:
        return sentence(
            phrase("defenders fire {percent}% faster for {seconds} s", percent=self.percent, seconds=self.seconds)
        )


class Heal(BaseEffect, frozen=True, kw_only=True, tag="heal"):
    """Gives the shrine back lives that it has lost."""

    lives: Annotated[int, Meta(description="How many.", ge=1, le=100)] = 1

    def apply(self, stage: Stage) -> None:
        stage.heal(self.lives)

    def text(self) -> Text:
        return sentence(plural("restores {n} life", "restores {n} lives", self.lives))


class Draw(BaseEffect, frozen=True, kw_only=True, tag="draw"):
    """Puts spells, drawn at random, into the player's hand."""

    spells: Annotated[int, Meta(description="How many.", ge=1, le=5)] = 1

    def apply(self, stage: Stage) -> None:
        stage.draw(self.spells)

    def text(self) -> Text:
        return sentence(plural("draw {n} spell", "draw {n} spells", self.spells))


Effect = Hit | Slow | Push | Strengthen | Gain | Repair | Hasten | Heal | Draw
