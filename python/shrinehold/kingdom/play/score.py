"""What a campaign is worth."""

from shrinehold.core.language import later
from shrinehold.core.score import ScoreLine
from shrinehold.kingdom.state import DEFEATS, PLAYER
from shrinehold.kingdom.world import KingdomWorld

PAR = 35  # A victory before this round on the smallest world earns for each round to spare.


def score(kingdom: KingdomWorld) -> list[ScoreLine]:
    """Land counts at its greatest extent, so a realm that fell has something to show."""
    state, charter = kingdom.state, kingdom.charter
    standing = [charter.buildings[id] for hex in kingdom.holdings(PLAYER).tiles for id in state.buildings[hex]]
    capitals = {each.hex for each in state.deeds if each.won and not each.defended} & set(kingdom.map.capitals)
    won, tiles = state.ending is not None and state.ending not in DEFEATS, _greatest_extent(kingdom)
    spare = max(0, PAR * charter.stretch // 100 - state.round) if won else 0
    counts = [
        (later("Capitals taken"), len(capitals), 150),
        (later("Ages begun"), kingdom.age_of(PLAYER), 60),
        (later("Unlocks"), len(kingdom.player.unlocks), 10),
        (later("Wonders"), sum(bool(each.rounds) for each in standing), 80),
        (later("Growth of towns"), sum(each.town for each in standing), 15),
        (later("Side goals met"), sum(each.side_goal for each in state.deeds), 15),
        (later("Hard fights led and won"), sum(each.glory for each in state.deeds), 30),
        (later("Victory"), int(won), 500),
        (later("The whole globe"), int(state.ending == "dominion"), 500),
        (later("Rounds to spare"), spare, 20),
    ]
    land = ScoreLine(later("Tiles held at the height"), tiles, tiles * 10 // charter.stride**2)
    return [land, *(ScoreLine(label, amount, amount * each) for label, amount, each in counts if amount)]


def _greatest_extent(kingdom: KingdomWorld) -> int:
    held, most = set[int](), 0
    for change in kingdom.state.history:
        (held.add if change.owner == PLAYER else held.discard)(change.hex)
        most = max(most, len(held))
    return most
