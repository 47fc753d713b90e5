"""Every verb of a battle."""

from shrinehold.battle.definitions.selector import BattleSelector
from shrinehold.battle.verbs.grounds import Claim, SetGround
from shrinehold.battle.verbs.health import Damage, Destroy, Heal, Revive, Sacrifice
from shrinehold.battle.verbs.moving import Pull, Push, Swap, Teleport
from shrinehold.battle.verbs.statuses import Boost, Cleanse, Haste, Poison, Regrow, Root, Silence
from shrinehold.battle.verbs.timing import Delay, Hurry, Refresh
from shrinehold.battle.verbs.units import Attack, Cast, Convert, Summon, Transform
from shrinehold.rules.verbs import Apply, Remove

BattleEffect = (
    Damage
    | Sacrifice
    | Heal
    | Destroy
    | Revive
    | Apply[BattleSelector]
    | Remove[BattleSelector]
    | Cleanse
    | Haste
    | Poison
    | Regrow
    | Root
    | Silence
    | Boost
    | Push
    | Pull
    | Teleport
    | Swap
    | Delay
    | Hurry
    | Refresh
    | Attack
    | Cast
    | Summon
    | Transform
    | Convert
    | SetGround
    | Claim
)
