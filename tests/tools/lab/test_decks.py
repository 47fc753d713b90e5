from types import SimpleNamespace

from shrinehold_tools.lab.decks import DeckSearch
from shrinehold_tools.simulation.games import Played


def test_the_search_finds_a_planted_card_and_gives_each_hero_a_deck_that_is_allowed(content):
    def play(fixtures, total, doing):
        """Whoever holds more Spanners wins."""
        leads = (each.setup.deck.count("spanner") - each.setup.rival_deck.count("spanner") for each in fixtures)
        outcomes = ("win" if lead > 0 else "loss" if lead else "draw" for lead in leads)
        return [Played(fixture, {"outcome": outcome}) for fixture, outcome in zip(fixtures, outcomes, strict=True)]

    search = DeckSearch(SimpleNamespace(table=SimpleNamespace(content=content), play=play), 0)
    best = search.strongest(300)
    assert len(best) == 5 and max(search.worths, key=search.worths.get) == "spanner"
    assert all("spanner" in deck and not content[hero].deck_faults(deck, content) for hero, deck in best.items())

    # The best decks draw with each other, and beat the ready-made ones, which hold no Spanner.
    shares = search.confirm(dict.fromkeys(best, ("spanner",)), 60)
    assert [sorted(each) for each in shares.values()] == [[0.5] * 8 + [1] * 8] * 5
