"""Where each enemy's figure stands and how large it is, as squads form and figures make room from tick to tick."""

import numpy as np

from scenes.siege.world.crowding import pushes_in, shares_in
from scenes.siege.world.squads import leaders_of
from shrinehold.art import CELL
from shrinehold.siege.views.crowd import Crowd

# Where each keeps to, from the middle of the road. Those who left the gate one after the other lie far apart.
LANES = np.array([(0, 0), (-13, 7), (9, -11), (3, 11), (-13, -5), (14, 5), (-4, -12)])
FURTHEST = 22  # Units that a figure is pushed from its lane at most.
# The share of the way that a figure goes each tick: to its size and its lane, and into a squad or out of one.
GIVE_WAY, FALL_IN = 0.1, 0.4
YIELDS = 0.3  # The share of a push that it gives in to each tick.


class Formation:
    """Each column has an entry for each enemy of the crowd that was last read."""

    def __init__(self) -> None:
        self._leaders = np.zeros(0, np.int64)  # By id.
        self._pushed = np.zeros((0, 2))
        self.numbers = np.zeros(0, np.int64)  # How many its figure stands for: none, if it follows a leader.
        self.places = np.zeros((0, 2))
        self.shares = np.zeros(0)  # Of its size.
        self.shown = np.zeros(0)  # From 0 for a follower to 1 for a figure.

    def follow(
        self, crowd: Crowd, kinds: np.ndarray, looks: np.ndarray, kept: tuple[np.ndarray, np.ndarray], ticks: int
    ) -> None:
        """`kept` has the indices, in this crowd and in the last, of those who are in both."""
        ids, (now, before) = crowd.ids, kept
        followed = ids.copy()
        followed[now] = self._leaders[before]
        found = ids.searchsorted(followed).clip(max=len(ids) - 1)
        leaders = leaders_of(crowd.spots, kinds, looks, np.where(ids[found] == followed, found, np.arange(len(ids))))
        self._leaders, self.numbers = ids[leaders], np.bincount(leaders, minlength=len(ids))
        figures = np.flatnonzero(self.numbers)
        figures = figures[crowd.to_go[figures].argsort()]

        shares, shown = np.ones(len(ids)), (self.numbers > 0).astype(np.float64)
        shares[figures] = shares_in(crowd.spots[figures])
        shares = shares[leaders]
        shares[now] += (self.shares[before] - shares[now]) * (1 - GIVE_WAY) ** ticks
        shown[now] += (self.shown[before] - shown[now]) * (1 - FALL_IN) ** ticks
        self.shares, self.shown = shares, shown

        lanes, pushed = (crowd.spots + 0.5) * CELL + LANES[ids % len(LANES)], np.zeros((len(ids), 2))
        pushed[now] = self._pushed[before] * (1 - GIVE_WAY) ** ticks
        pushed[figures] += pushes_in((lanes + pushed)[figures]) * (1 - (1 - YIELDS) ** ticks)
        self._pushed = pushed * FURTHEST / np.hypot(*pushed.T).clip(FURTHEST)[:, None]
        self.places = lanes + self._pushed
