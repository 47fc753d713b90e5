"""What a duel's cards, abilities and triggers can do. Each verb is one class."""

from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.verbs import board, bodies, cards, hearts, short
from shrinehold.rules.verbs import Apply, Remove

DuelEffect = (
    hearts.Hit
    | hearts.Heal
    | hearts.Grant
    | hearts.Curse
    | hearts.Strip
    | hearts.Recast
    | hearts.Reverse
    | hearts.Energise
    | hearts.Drain
    | Apply[DuelSelector]
    | Remove[DuelSelector]
    | short.Invigorate
    | short.Sharpen
    | short.Web
    | short.Fly
    | short.Blind
    | short.Fog
    | bodies.Summon
    | bodies.Revive
    | bodies.Destroy
    | bodies.Transform
    | bodies.Convert
    | bodies.Return
    | bodies.Strike
    | bodies.Arm
    | bodies.Disarm
    | bodies.Repair
    | board.Push
    | board.Pull
    | board.TurnAway
    | board.Face
    | board.Stir
    | board.Leap
    | board.Teleport
    | board.Swap
    | board.ChangeTile
    | cards.Draw
    | cards.AddCard
    | cards.Discard
    | cards.Gain
    | cards.Spend
    | cards.Cancel
)
