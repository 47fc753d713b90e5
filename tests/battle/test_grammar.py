"""Whatever `check` passes can be played: battles of definitions that are drawn at random from the grammar."""

import pytest

from shrinehold.battle.actions import Move, Ready, Tame, Undo
from shrinehold.battle.fields.masks import APART, NOWHERE, mask_of
from shrinehold.battle.game import Battle
from shrinehold.battle.setup import BattleSetup
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold.bots.battle.lookahead import LookaheadBot
from shrinehold.bots.battle.random import RandomBot
from shrinehold.content.definition import plain
from shrinehold.content.library import Content
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice
from shrinehold.rules.tags import Tag
from tests.rules.grammar import Drawer

SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 60))]
ACTIONS = 120
BODY = {"health": 40, "speed": 100, "move": 5, "cost": {}}


def drawn(content, seed):
    """The content, a setup in which all that was drawn takes part, and what was drawn."""
    own = [each for each in content if not each.cosmetic and ".battle." in type(each).__module__]
    rest = [each for each in content if type(each).__name__ in ("Difficulty", "Tag")]
    base = Content([*own, *rest, Tag(id="drawn_tag", name="Drawn")])
    drawer = Drawer(base, seed, often={"effects", "keywords", "at"}, never={"cost", "second_cost", "classes"})
    made = [drawer.definition("battle_statuses", f"drawn_status_{n}") for n in range(3)]
    made += [drawer.definition("grounds", "drawn_ground", overlay=False), drawer.definition("grounds", "drawn_cover")]
    skills = [drawer.definition("skills", f"drawn_skill_{n}").id for n in range(6)]
    made += [drawer.content[id] for id in skills]
    made += [drawer.definition("reactions", "drawn_reaction"), drawer.definition("items", "drawn_item")]
    made += [drawer.definition("equipment", "drawn_gear"), drawer.definition("monsters", "drawn_monster", **BODY)]
    made += [drawer.definition("classes", "drawn_class", skills=skills, reactions=["drawn_reaction"], **BODY)]
    made += [drawer.definition("horoscopes", "drawn_stars")]
    made += [drawer.definition("terrains", "drawn_land", patches={"drawn_ground": 20, "woods": 8, "hill": 8})]
    others = [each for each in drawer.content if type(each).__name__ != "Horoscope" or each.id == "drawn_stars"]
    trained = {"skills": (*skills, "drawn_reaction"), "reaction": "drawn_reaction", "items": ("drawn_item",)}
    recruits = (
        Recruit(name="A", kind="drawn_class", **trained),
        Recruit(name="B", kind="knight_class", second="drawn_class", equipment=("drawn_gear",), **trained),
        Recruit(name="C", kind="drawn_monster"),
        Recruit(name="D", kind="giant_spider"),
    )
    band, rivals, ties = Band(recruits=recruits), Band(recruits=recruits, wild=True), ("ask", "dice")[seed % 2]
    return (
        Content(others),
        BattleSetup(seed=seed, terrain="drawn_land", band=band, rival_band=rivals, ties=ties),
        made,
    )


def choose(view, bots, dice):
    """Mostly at random, but closing in, so that blows fall."""
    action = dice.pick(bots).choose(view)
    if isinstance(action, Move) and (foes := [each.hex for each in view.standing() if each.side != view.active.side]):
        return Move(min(view.routes(), key=lambda hex: min(APART[hex][foe] for foe in foes)))
    return Undo() if view.active and view.state.steps_back and not dice.below(8) else action


@pytest.mark.parametrize("seed", SEEDS)
def test_drawn_definitions_have_text_and_play_as_their_previews_say(content, seed):
    content, setup, made = drawn(content, seed)
    assert all(plain(each.text(content)) for each in made)
    game, dice = Battle.start(content, setup), Dice(seed)
    bots = [*[RandomBot(seed)] * 30, *[GreedyBot(seed)] * 4, LookaheadBot(seed, steps=3)]
    game.apply(Ready())
    for number in range(ACTIONS):
        if game.over:
            break
        view = game.view()
        action = choose(view, bots, dice)
        assert action in game.legal()
        shown = view.preview([action], 3)
        if number % 10 == 0:
            for each in view.standing():
                assert not mask_of(view.threatened_by(each)) & ~view.field.inside
                assert all(status.stacks > 0 for status in view.statuses(each))
            for use, (*_, stand) in view.approaches().items():
                assert not view.preview([use] if stand == view.active.hex else [Move(stand), use], 0).refusal
        loaded = Battle.load(content, game.save())
        events, state = game.apply(action), game.world.state
        assert (loaded.apply(action), loaded.save()) == (events, game.save())
        complete = sum(each.odds for each in shown.outcomes) > 1 - 1e-9
        if complete and not isinstance(action, Tame):
            assert (events, state.units) in [(list(each.events), list(each.units)) for each in shown.outcomes]
        awaited = {unit.id for unit, _, _ in game.view().awaited()}
        for unit in state.units:
            assert (unit.hex == NOWHERE) == (unit.health == 0 or unit.id in awaited)
