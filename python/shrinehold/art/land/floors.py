"""The look of each land: the colours of its ground and water, and what grows on it."""

from typing import NamedTuple


class Floor(NamedTuple):
    base: str = "grass"
    blotches: tuple[str, str, str, str] = ("#9ac468", "#68a058", "#b0cf70", "#5c9858")
    under_rocks: str = "#a8a880"
    under_trees: tuple[str, str] = ("#4f8a52", "#356a50")  # At the forest's edge, and deep in it.
    tufts: tuple[str, str] = ("#55924f", "#a8d078")
    flowers: tuple[str, ...] = ("white", "gold", "#ffb0c0", "#c8d8ff")
    stony: float = 0.08  # The share of its litter that is pebbles.
    withered: str = "#86985c"  # The edge of the blight.
    bank: str = "#5a9858"
    water: tuple[str, str, str] = ("#3c98c8", "water", "#62c4dc")  # From deep to shallow.
    road: tuple[str, str, str] = ("#b8935c", "road", "#f0d8a4")  # Its verge, its earth and its crown.
    trees: tuple[str, str] = ("pine", "tree")  # They grow in stands.
    rock: str = "rock"
    bush: str = "bush"
    sparse: float = 0  # The share of the forest round the map that is left bare.


FLOORS = {
    "grass": Floor(),
    "loam": Floor(
        base="#86a04e",
        blotches=("#a8ac54", "#5f8c4c", "#c8a050", "#7a7c44"),
        under_trees=("#6c7840", "#4c5c3c"),
        tufts=("#587c40", "#c8b860"),
        flowers=("#e8883c", "#d85c3c", "gold"),
        trees=("autumn", "tree"),
        bush="toadstool",
    ),
    "scree": Floor(
        base="#9aa58a",
        blotches=("#b4b4a0", "#7c9470", "#e4e8e8", "#80887c"),
        under_rocks="#7c8080",
        stony=0.5,
        trees=("pine", "pine"),
        rock="peak",
        bush="rock",
    ),
    "sand": Floor(
        base="#e0c080",
        blotches=("#ecd498", "#d0a868", "#f4e0ac", "#c0b070"),
        under_rocks="#c49464",
        under_trees=("#c4b46c", "#b8a060"),
        tufts=("#b09850", "#f4e4b0"),
        flowers=("#c8906c", "paper"),
        stony=0.25,
        withered="#c0a074",
        bank="#9ab85c",
        water=("#30a8c0", "#48c4cc", "#88e0d4"),
        road=("#96603c", "#b87c50", "#c89060"),
        trees=("cactus", "palm"),
        rock="mesa",
        bush="mesa",
        sparse=0.6,
    ),
    "mud": Floor(
        base="#6c9468",
        blotches=("#84a468", "#507c68", "#5c9c98", "#6c7050"),
        under_rocks="#687860",
        under_trees=("#46705c", "#345450"),
        tufts=("#406c50", "#a0bc78"),
        flowers=("white", "#d8b0f0"),
        withered="#6c7c60",
        bank="#4c7458",
        water=("#38787c", "#48908c", "#70b09c"),
        road=("#84704c", "#c0a878", "#d0bc90"),
        trees=("willow", "willow"),
        bush="reeds",
        sparse=0.15,
    ),
    "snow": Floor(
        base="#dce6f0",
        blotches=("#f4f8ff", "#bccce4", "white", "#b0c4cc"),
        under_rocks="#a8b0c8",
        under_trees=("#b4c8dc", "#90a8c4"),
        tufts=("#9cb0c4", "white"),
        flowers=("white", "#a8c8f0"),
        stony=0.14,
        withered="#b8b8d0",
        bank="#f4f8ff",
        water=("#5890c8", "#80b8e0", "#c0e4f4"),
        road=("#8c7868", "#b8a088", "#ccb8a4"),
        trees=("snow_pine", "snow_pine"),
        rock="peak",
        bush="drift",
    ),
    "ash": Floor(
        base="#948884",
        blotches=("#a89c94", "#786c74", "#c08c68", "#6c6068"),
        under_rocks="#5c5058",
        under_trees=("#746868", "#584c58"),
        tufts=("#5c5058", "#b8aca0"),
        flowers=("fire", "spark"),
        stony=0.3,
        withered="#847878",
        bank="#6c6068",
        water=("#406878", "#50889c", "#78acb0"),
        trees=("dead_tree", "dead_tree"),
        rock="crag",
        bush="crag",
        sparse=0.3,
    ),
}
