"""What happens between the duels of a gauntlet."""

from shrinehold.core.game import Event
from shrinehold.duel.gauntlet.state import Phase


class GauntletWentOn(Event, frozen=True, gc=False):
    phase: Phase  # As it now is.
    taken: str | None = None
