"""A row of hearts. Each function gives the row as it is afterwards."""

from functools import lru_cache

from shrinehold.duel.definitions.terms import MAX_HEARTS, Heart

Row = tuple[Heart, ...]


def full(row: Row) -> int:
    return len(row) - row.count("empty")


@lru_cache(maxsize=512)
def damaged(row: Row, points: int) -> Row:
    hearts = list(row)
    for _ in range(points):
        index = _last(hearts, but=("empty",))
        if index is None:
            break
        heart, first = hearts[index], index
        while heart == "cursed" and first and hearts[first - 1] == "cursed":
            first -= 1
        hearts[first : index + 1] = ["empty"] if heart == "red" else []
        if heart == "stone":
            break
    return tuple(hearts)


@lru_cache(maxsize=512)
def healed(row: Row, points: int) -> Row:
    hearts = list(row)
    for _ in range(min(points, row.count("empty"))):
        hearts[hearts.index("empty")] = "red"
    return tuple(hearts)


def gained(row: Row, heart: Heart, number: int = 1) -> Row:
    return (row + (heart,) * number)[:MAX_HEARTS]


def scaled(row: Row, percent: int) -> Row:
    return resized(row, round(len(row) * percent / 100))


def resized(row: Row, length: int) -> Row:
    """It grows or shrinks on the left, so that the hearts that set a hero apart stay."""
    length = max(1, min(MAX_HEARTS, length))
    scaled = (gained((), "red", length) + row)[-length:]
    return scaled if full(scaled) else (*scaled[:-1], "red")


@lru_cache(maxsize=512)
def cursed(row: Row, number: int = 1) -> Row:
    hearts = list(row)
    for _ in range(number):
        if (index := _last(hearts, but=("empty", "cursed"))) is not None:
            hearts[index] = "cursed"
    return tuple(hearts)


def recast(row: Row, heart: Heart | None, into: Heart, number: int) -> Row:
    """That many, from the right, become of another kind. Of no stated kind, any full ones that are not so already."""
    fit = [index for index, each in enumerate(row) if (each == heart if heart else each not in ("empty", into))]
    chosen = fit[::-1][:number]
    return tuple([into if index in chosen else each for index, each in enumerate(row)])


@lru_cache(maxsize=512)
def spendable(row: Row) -> int:
    """How much energy its energy hearts can stand in for. The last full heart is never spent."""
    return min(row.count("energy"), full(row) - 1) if "energy" in row else 0


def spent(row: Row, number: int) -> Row:
    hearts = list(reversed(row))
    for _ in range(number):
        hearts.remove("energy")
    return tuple(reversed(hearts))


def stripped(row: Row, heart: Heart | None, number: int) -> Row:
    """Without that many, from the right. Of no stated kind, full ones."""
    gone = [index for index, each in enumerate(row) if (each == heart if heart else each != "empty")][::-1][:number]
    return tuple([each for index, each in enumerate(row) if index not in gone])


@lru_cache(maxsize=512)
def toughness(row: Row) -> int:
    """How many hits of 1 it takes to kill."""
    return 1 + toughness(damaged(row, 1)) if full(row) else 0


def _last(hearts: list[Heart], but: tuple[Heart, ...]) -> int | None:
    return next((index for index in reversed(range(len(hearts))) if hearts[index] not in but), None)
