"""What a campaign brings to a duel, and what a seat takes away from one that is over."""

from collections.abc import Iterable

from msgspec import Struct

from shrinehold.content.library import Content
from shrinehold.duel import hearts
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.view import DuelView


class Aftermath(Struct, frozen=True):
    won: bool
    spoils: int  # In money, for the winner.
    rounds: int
    hearts: int  # The full ones that its hero has left.
    rival_hearts: int
    slain: tuple[str, ...]  # The cards of the rival's summons that died.
    lost: tuple[str, ...]  # And of its own.


def aftermath(content: Content, view: DuelView) -> Aftermath:
    """For the seat whose view it is: ask for `game.view(0)`, as the last turn may have been the rival's."""
    own, rival = (
        hearts.full(hero.hearts) if (hero := view.world.entity(id)) else 0 for id in (view.seat, 1 - view.seat)
    )
    rules = rules_of(content)
    won = view.state.outcome == ("loss" if view.seat else "win")
    slain = sum(content.of(DuelCard)[loss.card].mana for loss in view.other.lost)
    return Aftermath(
        won=won,
        spoils=rules.prize + rules.prize_per_heart * own + rules.prize_per_mana * slain if won else 0,
        rounds=view.state.round,
        hearts=own,
        rival_hearts=rival,
        slain=tuple(loss.card for loss in view.other.lost),
        lost=tuple(loss.card for loss in view.own.lost),
    )


def cards_won(content: Content, tamed: Iterable[str] = (), lands: Iterable[str] = ()) -> tuple[str, ...]:
    """For `DuelSetup.extra_cards`: a card for each monster and each terrain that is named, and at most two of any."""
    monsters, terrains = list(tamed), list(lands)
    return tuple(
        card.id
        for card in content.of(DuelCard).values()
        if card.spoil
        for _ in range(
            min(rules_of(content).copies, monsters.count(card.tamed or "") + terrains.count(card.land or ""))
        )
    )
