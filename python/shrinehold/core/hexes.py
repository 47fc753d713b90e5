"""A board of pointy-top hexes, in rows, each odd row set half a hex to the east."""

from functools import cached_property

Hex = int
"""A hex's place in the board, row by row. Whatever is kept for every hex is a flat sequence."""

FAR = 1 << 20  # More steps than any walk has.

# In axial coordinates, clockwise from the east.
_DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


class Hexes:
    def __init__(self, width: int, height: int, wraps: bool = False) -> None:
        """If it `wraps`, its east and west edges are neighbours. Only `around` and `beside` know of that."""
        self.width, self.height = width, height
        self.all = range(width * height)
        self._axial = [(column - row // 2, row) for column, row in map(self.place, self.all)]
        self._by_axial = {axial: each for each, axial in enumerate(self._axial)}
        ends = {(q + turn, r): each for (q, r), each in self._by_axial.items() for turn in (-width, width) if wraps}
        near = ends | self._by_axial
        # Six for each hex, clockwise from the east, with None past the edge.
        self.around = tuple(tuple(near.get((q + dq, r + dr)) for dq, dr in _DIRECTIONS) for q, r in self._axial)
        self.beside = tuple(tuple(each for each in six if each is not None) for six in self.around)

    def at(self, column: int, row: int) -> Hex:
        return row * self.width + column

    def place(self, hex: Hex) -> tuple[int, int]:
        """Its column and row."""
        return hex % self.width, hex // self.width

    @cached_property
    def apart(self) -> tuple[tuple[int, ...], ...]:
        """`apart[one][other]` is the number of steps between two hexes."""
        axial = self._axial
        return tuple(tuple((abs(q - p) + abs(r - s) + abs(q + r - p - s)) // 2 for p, s in axial) for q, r in axial)

    def disc(self, centre: Hex, radius: int) -> list[Hex]:
        return [each for each, steps in enumerate(self.apart[centre]) if steps <= radius]

    def lines(self, one: Hex, other: Hex) -> tuple[list[Hex], list[Hex]]:
        """The hexes between two, twice: a line that runs along an edge may pass on either side of it."""
        return self._line(one, other, 1), self._line(one, other, -1)

    def away(self, source: Hex, hex: Hex) -> Hex | None:
        """The next hex on from `hex`, as seen from `source`. None is past the edge."""
        (q, r), (p, s) = self._axial[hex], self._axial[source]
        x, y = 2 * (q - p) + r - s, r - s
        along = [x * (2 * dq + dr) + 3 * y * dr for dq, dr in _DIRECTIONS]
        return self.around[hex][along.index(max(along))]

    def _line(self, one: Hex, other: Hex, lean: int) -> list[Hex]:
        (q, r), (p, s), steps = self._axial[one], self._axial[other], self.apart[one][other]
        line = []
        for step in range(1, steps):
            x, y = q + (p - q) * step / steps + lean * 1e-4, r + (s - r) * step / steps + lean * 2e-4
            a, b, c = round(x), round(y), round(-x - y)
            off_a, off_b, off_c = abs(a - x), abs(b - y), abs(c + x + y)
            nearest = (-b - c, b) if off_a > max(off_b, off_c) else (a, -a - c) if off_b > off_c else (a, b)
            if nearest in self._by_axial:
                line.append(self._by_axial[nearest])
        return line
