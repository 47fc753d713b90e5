"""The siege's verbs. Each is one class, with its fields, its words, its behaviour and its worth to a bot."""

from shrinehold.rules.verbs import Apply, Remove
from shrinehold.siege.definitions.effects.harming import Destroy, Hit, Strip
from shrinehold.siege.definitions.effects.helping import Hasten, Heal, Reload, Repair, Strengthen, Train
from shrinehold.siege.definitions.effects.moving import Advance, Push, Slow
from shrinehold.siege.definitions.effects.player import Draw, Gain, Pay, Reward
from shrinehold.siege.definitions.effects.summoning import Convert, Summon, Transform
from shrinehold.siege.definitions.selector import SiegeSelector

SiegeEffect = (
    Hit
    | Destroy
    | Strip
    | Slow
    | Push
    | Advance
    | Apply[SiegeSelector]
    | Remove[SiegeSelector]
    | Strengthen
    | Heal
    | Repair
    | Hasten
    | Reload
    | Train
    | Summon
    | Transform
    | Convert
    | Gain
    | Pay
    | Draw
    | Reward
)
