"""What a player can do between battles. A unit is named by its place in the band."""

from shrinehold.core.game import Action


class Enlist(Action, frozen=True, tag="enlist"):
    """Recruits a raw unit of that class."""

    kind: str


class Dismiss(Action, frozen=True, tag="dismiss"):
    place: int


class Suggest(Action, frozen=True, tag="suggest"):
    """Spends the money on a made-up band, in place of this one."""


class Hire(Action, frozen=True, tag="hire"):
    offer: int


class Buy(Action, frozen=True, tag="buy"):
    """A skill, a reaction, a second class, equipment or an item. A reaction that it knows is set, for nothing."""

    place: int
    ware: str


class Sell(Action, frozen=True, tag="sell"):
    """Gives a ware up. A rare piece goes back to the stash."""

    place: int
    ware: str


class Wear(Action, frozen=True, tag="wear"):
    """Puts on a piece from the stash."""

    place: int
    find: str


class Promote(Action, frozen=True, tag="promote"):
    place: int
    promotion: str


class Rename(Action, frozen=True, tag="rename"):
    """No list of actions has it, as a name may be anything."""

    place: int
    name: str


class Travel(Action, frozen=True, tag="travel"):
    """Goes to that stop of the next stage, and begins its battle."""

    stop: int


class MarchOn(Action, frozen=True, tag="march_on"):
    """Leaves a battle that is over."""


class Claim(Action, frozen=True, tag="claim"):
    reward: int


class Abandon(Action, frozen=True, tag="abandon"):
    """Gives the run up."""


MusterAction = Enlist | Dismiss | Suggest | Hire | Buy | Sell | Wear | Promote | Rename
RunAction = MusterAction | Travel | MarchOn | Claim | Abandon
