"""An edit reaches a running game, and a save that is made after it loads."""

import msgspec
import pytest
from msgspec.structs import replace

from shrinehold.content.bundle import decode_definition, encode_definition, kind_of
from shrinehold.content.editing import edited
from shrinehold.content.library import Content
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.modes import MODES, start_match
from shrinehold.records.definitions import basis_for
from shrinehold.records.saves import SAVE, resume, save_of
from shrinehold_tools.loading import load
from tests.records.games import replays_alike, under_way

RENAMED = {"siege": ["siege_cards"], "duel": ["duel_cards"], "battle": ["monsters", "skills"], "kingdom": ["buildings"]}


def renamed(content, ids):
    def rewritten(definition):
        text = encode_definition(definition)
        for id in ids:
            text = text.replace(f'"{id}"', f'"{id}_2"')
        return decode_definition(kind_of(definition), text)

    return Content(map(rewritten, content))


@pytest.mark.parametrize("mode", MODES)
def test_a_game_goes_on_and_its_save_loads_after_the_ids_in_play_were_renamed(content, mode):
    match = under_way(content, mode, steps=60, recorded=True)
    state = match.game.save()
    ids = [each.id for each in content if kind_of(each) in RENAMED[mode] and msgspec.msgpack.encode(each.id) in state]
    later = renamed(content, ids := [id for id in ids if "_" in id])  # A plain word may be a key too.
    assert ids
    with match.altering():
        match.game.adopt(later)
    assert all(f"{id}_2" in match.game.content for id in ids)
    loaded = resume(later, SAVE.decode(SAVE.encode(save_of(match, basis_for(later)))), bot="greedy")
    for _ in range(60):
        assert loaded.step(37) == match.step(37)
    assert replays_alike(loaded)


def test_a_campaigns_units_still_fight_after_an_edit_takes_their_skills_from_their_class(content, tmp_path):
    (tmp_path / "mod.yaml").write_text("{id: reskill, name: Reskill, version: 1.0.0}")
    (tmp_path / "c.yaml").write_text(
        "skills: [{id: zap, name: Zap, cost: {money: 5}, effects: [{do: damage, amount: 6}]}]\n"
        "classes: [{patch: knight_class, skills: [zap]}]\n"
    )
    match = start_match(content, KingdomSetup(seed=0), "greedy")
    while match.game.summary()["round"] < 6 or match.game.contest:
        match.step(1000)
    knights = [each.recruit for each in match.game.kingdom.player.units if each.recruit.kind == "knight_class"]
    assert any(each.skills for each in knights)
    match.game.adopt(load([tmp_path]))
    battles = match.game.summary()["battles"]
    while match.game.summary()["battles"] == battles:
        assert not match.finished
        match.step(1000)


def test_an_edit_changes_in_a_saves_own_definitions_only_what_it_changed(content):
    own = Content([*content, replace(content["watchtower"], cost={"timber": 1})])
    after = Content([*(each for each in content if each.id != "fireball"), replace(content["mage"], name="Edited")])
    now = edited(own, content, after)
    assert (now["watchtower"].cost, now["mage"].name) == ({"timber": 1}, "Edited")
    assert "fireball" not in now or now["fireball"].weight == 0
    assert edited(content, content, after) is after
