"""What a player can do in a siege."""

from shrinehold.content.resources import Resource
from shrinehold.core.game import Action
from shrinehold.core.grid import Cell
from shrinehold.siege.definitions.types import CardType
from shrinehold.siege.state import Targeting


class Play(Action, frozen=True, tag="play"):
    """Plays a card from the offer, a free one from the hand, or a bonus's training card. A spell goes to the hand."""

    card: str
    cell: Cell | None = None


class Pass(Action, frozen=True, tag="pass"):
    """Gives up one pick for a few of a resource."""

    resource: Resource


class Cast(Action, frozen=True, tag="cast"):
    card: str
    cell: Cell | None = None


class UseAbility(Action, frozen=True, tag="use_ability"):
    temple: int
    cell: Cell | None = None


class Command(Action, frozen=True, tag="command"):
    """Uses the commander's ability."""

    cell: Cell | None = None


class CallWave(Action, frozen=True, tag="call_wave"):
    """Brings today's next assault on at once, for a reward."""


class Reroll(Action, frozen=True, tag="reroll"):
    """Pays for a new offer."""


class Upgrade(Action, frozen=True, tag="upgrade"):
    """Pays for a level, which a worker then trains. It takes no pick."""

    building: int


class Specialise(Action, frozen=True, tag="specialise"):
    building: int
    specialty: str


class Move(Action, frozen=True, tag="move"):
    building: int
    cell: Cell


class Sell(Action, frozen=True, tag="sell"):
    building: int


class SetTargeting(Action, frozen=True, tag="set_targeting"):
    defender: int
    targeting: Targeting


class SetResting(Action, frozen=True, tag="set_resting"):
    """In the morning, frees a building's workers for others, or calls them back."""

    building: int
    resting: bool


class StartDay(Action, frozen=True, tag="start_day"):
    """Picks that are left are passed, each for the scarcest resource."""


class TakeBonus(Action, frozen=True, tag="take_bonus"):
    bonus: str
    card_type: CardType | None = None


class SkipTraining(Action, frozen=True, tag="skip_training"):
    """Gives up the training cards that are left from a bonus."""


class NextMorning(Action, frozen=True, tag="next_morning"):
    """Leaves the dusk report. After a win, it goes on without end."""


SiegeAction = (
    Play
    | Pass
    | Cast
    | UseAbility
    | Command
    | CallWave
    | Reroll
    | Upgrade
    | Specialise
    | Move
    | Sell
    | SetTargeting
    | SetResting
    | StartDay
    | TakeBonus
    | SkipTraining
    | NextMorning
)


Power = Cast | UseAbility | Command
Purchase = Reroll | Upgrade | Specialise | Move
