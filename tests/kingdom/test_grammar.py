"""Whatever the rules language allows in a kingdom, and `check` passes, plays."""

import pytest

from shrinehold.bots.kingdom import greedy, rollout
from shrinehold.campaign.game import Campaign
from shrinehold.content.definition import plain
from shrinehold.content.form import shapes
from shrinehold.content.glossary import meaning_of
from shrinehold.core.dice import Dice
from shrinehold.kingdom.actions import Attack, Build, Defend, Demolish, EndRound, Storm, Undo
from shrinehold.kingdom.definitions.dialect import OPEN_STAT, STAT_SORTS
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.realm import economy
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER
from tests.rules.grammar import Drawer

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 60))]
ROUNDS = 9
STATS = [*STAT_SORTS, "drawn_ore", "drawn_ore", "stored_drawn_ore", "food", "output"]


class KingdomDrawer(Drawer):
    def data(self, shape, depth=0):
        if isinstance(shape, shapes.Text) and shape.described_as == OPEN_STAT:
            return self.dice.choice(STATS)
        return super().data(shape, depth)


def drawn_game(content, seed):
    drawer = KingdomDrawer(content, seed, often=("upkeep", "needs"))
    drawn = [drawer.definition("resources", "drawn_ore", limit=999)]
    drawn += [drawer.definition("kingdom_statuses", f"drawn_status_{n}") for n in range(3)]
    drawn += [drawer.definition("unlocks", f"drawn_unlock_{n}", cost={"food": 1}) for n in range(2)]
    drawn += [drawer.definition("buildings", f"drawn_building_{n}", cost={"timber": 1}, lands=[]) for n in range(5)]
    drawn += [drawer.definition("events", f"drawn_event_{n}", weight=1000, first_round=1) for n in range(3)]
    drawn += [drawer.definition("lands", "drawn_land", weight=20), drawer.definition("rivals", "drawn_realm")]
    drawn.append(drawer.definition("roles", "drawn_role", classes=["knight_class"]))
    hero = drawer.content["drawn_realm"].hero if seed % 2 else None
    return Campaign.start(drawer.content, KingdomSetup(seed=seed, hero=hero)), drawn


@pytest.mark.parametrize("seed", SEEDS)
def test_random_definitions_read_as_text_and_play_as_the_view_says(content, seed):
    (game, drawn), dice = drawn_game(content, seed), Dice.seeded(seed, "actions")
    kingdom, state = game.kingdom, game.kingdom.state
    for definition in drawn:
        text = definition.text(game.content)
        assert plain(text).strip() and all(meaning_of(span) for span in text if span.keyword)
    while state.phase != "over" and state.round <= ROUNDS:
        view = game.kingdom_view()
        legal = [found for sort in orders.SORTS[state.phase] if (found := view.legal(sort))]
        action = dice.pick(dice.pick(legal))
        if wanted := [each for each in view.legal(Build) if "drawn" in each.building and dice.below(2)]:
            action = dice.pick(wanted) if dice.below(3) else action
        view.notices(), view.realms(), view.units(), view.marked(), view.event(), view.tile(view.world.capitals[0])
        income = view.income()
        # What the world has kept from earlier questions is what a fresh one works out.
        assert income.total == economy.harvest(kingdom, PLAYER).balance
        assert all(sum(each.goods.get(id, 0) for each in income.sources) == n for id, n in income.total.items())
        before, price, firings = kingdom.copy().state, view.option(action).price, kingdom.firings
        if isinstance(action, Attack | Storm | Defend | EndRound):
            state.undoable = ()
            rollout.act(kingdom, action)
            continue
        gain = (
            view.gain_from(action.hex, action.building)
            if isinstance(action, Build) and not game.content[action.building].rounds
            else None
        )
        game.apply(action)
        if gain is not None and kingdom.firings == firings and kingdom.state.tallies == before.tallies:
            assert {id: view.stores[id] - n for id, n in kingdom.player.stores.items() if view.stores[id] != n} == {
                id: n for id, n in price.items() if n
            }
            was, now = view.imagine().income(PLAYER), kingdom.income(PLAYER)
            assert gain == {id: more for id in view.resources if (more := now.get(id, 0) - was.get(id, 0))}
        if isinstance(action, Build | Demolish) and state.undoable:
            twin = kingdom.copy()
            orders.carry_out(twin, Undo())
            twin.state.undoable = before.undoable
            assert twin.state == before
    saved = Campaign(kingdom).save()
    assert Campaign.load(game.content, saved).save() == saved


@pytest.mark.parametrize("seed", SEEDS)
def test_the_greedy_bot_gives_only_orders_that_random_definitions_allow(content, seed):
    kingdom = drawn_game(content, seed)[0].kingdom
    for _ in range(400):
        if kingdom.state.phase == "over" or kingdom.state.round > ROUNDS:
            return
        action = greedy.next_action(kingdom)
        assert orders.refusal(kingdom, action) is None, action
        rollout.act(kingdom, action)
    assert kingdom.state.round > 1, action
