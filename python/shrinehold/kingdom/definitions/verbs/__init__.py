"""What events and triggers do in a kingdom. A verb is one class.

Each imports the rules that it calls when it is first done, so that checking a mod does not wait for the game to load.
"""

from typing import Annotated

from msgspec import Meta

from shrinehold.kingdom.definitions.selectors import KingdomSelector
from shrinehold.kingdom.definitions.verbs.realms import Gain, GrantUnlock, Lose, Mood, Schedule, Win
from shrinehold.kingdom.definitions.verbs.rivals import MakeTruce, March, Regard
from shrinehold.kingdom.definitions.verbs.tiles import Convert, Destroy, FreeBuilding, Reveal, Terraform, Transform
from shrinehold.kingdom.definitions.verbs.war import (
    Befriend,
    CallOff,
    Equip,
    Mend,
    Provoke,
    Rally,
    Stall,
    Teach,
    Volunteer,
)
from shrinehold.rules.verbs import Apply, Remove

KingdomEffect = (
    Gain
    | Lose
    | Mood
    | Mend
    | Volunteer
    | Befriend
    | Provoke
    | Stall
    | CallOff
    | Rally
    | Schedule
    | GrantUnlock
    | FreeBuilding
    | Transform
    | Destroy
    | Convert
    | Terraform
    | Equip
    | Teach
    | Win
    | Reveal
    | MakeTruce
    | Regard
    | March
    | Apply[KingdomSelector]
    | Remove[KingdomSelector]
)
Effects = Annotated[tuple[KingdomEffect, ...], Meta(description="What happens, in order.", max_length=6)]
