"""How a battlefield looks in each country: its tiles, what grows on them, its walls, and the land around it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from shrinehold.art.geometry import placed
from shrinehold.art.parts import use
from shrinehold.art.picture import Picture
from shrinehold.art.studio import Studio

VARIANTS = 3  # Of each tile.
HILL, TOWER = 14, 22  # How far their tops lie above the plain.

TREE, PINE, BUSH = "scenery/tree_", "scenery/pine_", "scenery/bush_"
REEDS, BOULDER = "wilds/reeds_", "wilds/boulder"


class Country(NamedTuple):
    """A sort of scenery is the start of its drawings' names."""

    around: str  # The colour of the land round the field.
    wilds: tuple[str, ...]  # The sorts that stand there.
    trees: tuple[str, str] = (TREE, PINE)
    bush: str = BUSH
    rock: str = BOULDER
    earth: str = "earth"
    # The colour of its open ground, and of each look that it does not leave as it is in a meadow.
    paints: Mapping[str, str] = {}


def _paints(floor: str, hill: str, woods: str, brush: str, rock: str) -> dict[str, str]:
    return {"floor": floor, "hill": hill, "woods": woods, "brush": brush, "rock": rock}


# By a terrain's `floor`.
COUNTRIES = {
    "grass": Country("#4c8048", (TREE, TREE, PINE, BUSH, "wilds/autumn_")),
    "loam": Country(
        "#38663f",
        (TREE, PINE, PINE, "wilds/autumn_", "wilds/fern_", "wilds/stump_"),
        bush="wilds/fern_",
        earth="#6e4c34",
        paints=_paints("#74a653", "#9cbc62", "#487c46", "#62944c", "#8c9490") | {"grass": "#74a653"},
    ),
    "scree": Country(
        "#66766a",
        (PINE, PINE, PINE, "scenery/rock_", "wilds/peak_"),
        trees=(PINE, PINE),
        earth="#8a7f7c",
        paints=_paints("#9fae90", "#c4c8a4", "#62866a", "#869e74", "#a39fa8"),
    ),
    "sand": Country(
        "#c09a60",
        ("wilds/mesa_", "wilds/mesa_", "wilds/cactus_", "wilds/thorn_", "wilds/thorn_", "wilds/palm_"),
        trees=("wilds/palm_", "wilds/palm_"),
        bush="wilds/thorn_",
        rock="wilds/mesa_1",
        earth="#b87a48",
        paints=_paints("#e8c885", "#f6e0a4", "#b4b468", "#d4bc74", "#cf9c68"),
    ),
    "mud": Country(
        "#485c4c",
        ("wilds/willow_", "wilds/willow_", REEDS, REEDS, "wilds/stump_", "scenery/dead_tree_"),
        trees=("wilds/willow_", "wilds/willow_"),
        bush=REEDS,
        earth="#54483c",
        paints=_paints("#869560", "#aab074", "#58744c", "#6c8048", "#848880"),
    ),
    "snow": Country(
        "#b0c2dc",
        ("wilds/snow_pine_", "wilds/snow_pine_", "wilds/drift_", "wilds/ice_", "wilds/peak_"),
        trees=("wilds/snow_pine_", "wilds/snow_pine_"),
        bush="wilds/drift_",
        rock="wilds/ice_",
        earth="#8c94b0",
        paints=_paints("#cad8ea", "#f8fcff", "#94b4bc", "#b4c8dc", "#aab4cc"),
    ),
    "ash": Country(
        "#4c4250",
        ("wilds/basalt_", "wilds/basalt_", "wilds/burnt_", "wilds/burnt_"),
        trees=("wilds/burnt_", "wilds/burnt_"),
        bush="wilds/thorn_",
        rock="wilds/basalt_1",
        earth="#4a3c4c",
        paints=_paints("#8a7f88", "#b0a2a4", "#665c68", "#847870", "#6c6478"),
    ),
}
# The looks that are one country's way of showing another, wherever they lie.
_NATIVE = {
    "dune": ("sand", "hill"),
    "palms": ("sand", "woods"),
    "reeds": ("mud", "brush"),
    "drift": ("snow", "brush"),
    "pines": ("snow", "woods"),
    "cinder_hill": ("ash", "hill"),
    "dead_trees": ("ash", "woods"),
}
BUILT = ("wall", "tower", "house", "ruin")  # They stand on the country's open ground.
# The colours in which a map in small shows a look, unless its country has one.
_PAINTS = {
    "floor": "#93bf5c",
    "hill": "#d3dc86",
    "woods": "pine",
    "brush": "leaf",
    "rock": "heavy",
    "road": "road",
    "shallows": "#86d2dc",
    "water": "#2f86c0",
    "bridge": "plank",
    "paving": "#bdb4ae",
    "ice": "ice",
    "lava": "fire",
    "ravine": "well",
    "crops": "straw",
    "wall": "gloom",
    "tower": "white",
    "ruin": "stone",
    "house": "roof",
}


class Growth(NamedTuple):
    sort: str
    height: float  # The most.
    x: float
    y: float


def growth(floor: str, look: str) -> tuple[Growth, ...]:
    """What stands on that look of ground. It keeps low and to the back, so that units show."""
    floor, look = _NATIVE.get(look, (floor, look))
    country = COUNTRIES[floor]
    (left, right), bush = country.trees, country.bush
    tall = 36 if bush == REEDS else 24
    return {
        "woods": (Growth(left, 52, -22, -9), Growth(right, 56, 21, -11), Growth(bush, 16, 30, 10)),
        "brush": (Growth(bush, tall, -22, -7), Growth(bush, tall - 3, 20, -12), Growth(bush, tall - 7, 27, 11)),
        "rock": (Growth(country.rock, 66, 0, 12),),
        "house": (Growth("works/house_", 78, 0, 6),),
        "ruin": (Growth("works/ruin_", 66, 0, 4),),
    }.get(look, ())


def lift(look: str | None, height: int) -> int:
    return height and (TOWER if look == "tower" else HILL)


def paint_of(floor: str, look: str) -> str:
    floor, look = (look, "floor") if look in COUNTRIES else _NATIVE.get(look, (floor, look))
    return _PAINTS[look] if look == "rock" else COUNTRIES[floor].paints.get(look) or _PAINTS[look]


def tile(studio: Studio, floor: str, look: str, variant: int) -> Picture:
    floor, look = _NATIVE.get(look, (floor, look))
    country = COUNTRIES[floor]
    if not (paint := country.paints.get(look)):
        return studio.picture(f"hexes/{floor if look in BUILT else look}_{variant}")
    top = placed(0, -HILL * (look == "hill"))
    sides = ("parts/hex_side", "parts/hex_cliff") if look == "hill" else ("parts/hex_side",)
    return studio.compose(
        "scene",
        *(use(name, earth=country.earth) for name in sides),
        use("parts/hex_top", top, cloth=paint),
        use(f"litter/{floor}_{variant}", top, cloth=paint),
    )


def wall(studio: Studio, towards: Collection[int]) -> Picture:
    """One that runs to those neighbours, which are numbered clockwise from the east."""
    behind, before = ([f"_{side}" for side in sides if side in towards] for sides in ((4, 5, 3, 0), (2, 1)))
    return studio.compose("building", *(use(f"works/wall{end}") for end in (*behind, "", *before)))


def blotch(studio: Studio, floor: str, variant: int) -> Picture:
    """A patch of the land round the field."""
    return studio.compose("scene", use(f"litter/blotch_{variant}", cloth=COUNTRIES[floor].around))
