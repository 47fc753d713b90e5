"""What a siege is worth as a run."""

from shrinehold.core.language import later
from shrinehold.core.score import ScoreLine, total
from shrinehold.siege.aftermath import aftermath
from shrinehold.siege.world import SiegeWorld


def score(world: SiegeWorld) -> list[ScoreLine]:
    """Nothing for a raid, or for a siege that was set up to try something out."""
    state, setup, after = world.state, world.state.setup, aftermath(world)
    if setup.days or setup.give or setup.spawn or setup.standing or setup.extra_cards or setup.strength != 100:
        return []
    bosses = sum(number for id, number in after.slain.items() if id in world.enemies and world.enemies[id].boss)
    called = sum(day.called for day in (*state.past_days, state.today))
    # Kills count for nothing, as whoever holds a day kills about all of its wave, well or badly.
    counts = [
        (later("Days held"), after.days_held, 100),
        (later("Days without a loss"), after.lives_lost[: after.days_held].count(0), 50),
        (later("Bosses slain"), bosses, 100),
        (later("Assaults called early"), called, 10),
        (later("Lives left"), after.lives, 50),
        (later("Victory"), int(after.won), 1000),
    ]
    lines = [ScoreLine(label, amount, amount * each) for label, amount, each in counts]
    if change := world.difficulty.waves - 100:
        lines.append(ScoreLine(later("Size of the waves, in percent"), 100 + change, total(lines) * change // 100))
    return lines
