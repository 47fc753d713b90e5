"""A campaign's battles, sieges and duels, each on its own mode's screen."""

import pytest

from tests.inside import in_godot


@pytest.mark.slow
@in_godot(window=True, timeout=3000)
async def test_a_campaign_is_played_to_its_ending_with_one_dialog_after_each_kind_of_encounter(root):
    from scenes.ui.ending import Ending
    from tests.records.games import replays_alike
    from tests.scenes.battle.commander import Commander
    from tests.scenes.duel.duellist import Duellist
    from tests.scenes.kingdom.ruler import Ruler
    from tests.scenes.player import words_in
    from tests.scenes.siege.player import SiegePlayer

    player, led = Ruler(root, "--mode", "kingdom", "--seed", 5, "--difficulty", "easy"), []
    plays = {
        "battle": (Commander, Commander.play_on),
        "siege": (SiegePlayer, SiegePlayer.play_as_greedy),
        "duel": (Duellist, Duellist.play_out),
    }

    async def lead(encounter):
        if not encounter.first:
            return await player.use(player.dialogs.muster.button("Resolve"))
        await player.click(player.dialogs.muster.button("Lead"))
        kind, play = plays[encounter.mode]
        captain = player.in_encounter(kind)
        await play(captain)
        found = captain.main.screen.find_children("*", "ColorRect", True, False)
        shown = []
        for ending in (each for each in found if isinstance(each, Ending)):
            shown.append(ending.visible)
            ending.visibility_changed.connect(lambda ending=ending: shown.append(ending.visible))
        await player.rest()
        assert not any(shown), "the mode's own end screen came before the kingdom's"
        assert player.dialogs.top in (player.dialogs.outcome, player.dialogs.ending)
        return led.append(encounter.mode)

    await player.reign(lead)
    assert sorted(led) == sorted({deed.way for deed in player.view.state.deeds} & set(plays)) and "battle" in led
    match, growth = player.screen.match, player.dialogs.ending.get_node("%Growth")
    await player.until(lambda: growth.time.value == player.view.state.round)
    assert any(
        words.startswith(f"Round {growth.time.value:g}: {player.view.tiles_owned} tile") for words in words_in(growth)
    )
    assert replays_alike(match)


@pytest.mark.slow
@in_godot(window=True, timeout=900)
async def test_a_campaign_that_is_loaded_in_a_battle_goes_on_there_and_the_rest_can_be_resolved(root):
    from shrinehold.campaign.game import Campaign
    from shrinehold.modes import seated
    from tests.scenes.battle.commander import Commander
    from tests.scenes.kingdom.ruler import Ruler

    player = Ruler(root, "--mode", "kingdom", "--seed", 5)

    async def load():
        player.main.show_match(seated(Campaign.load(player.view.content, player.screen.match.game.save())))
        await player.frames()

    await player.attack(player.easiest())
    await load()
    await player.rest()
    assert player.dialogs.top is player.dialogs.muster

    await player.click(player.dialogs.muster.button("Lead"))
    await player.in_encounter(Commander).play_on(until=lambda action: len(player.screen.match.moves) > 3)
    before = player.screen.campaign.contest.save()
    await load()
    assert (
        player.screen.encounters.screen.match.game.save() == before and not player.screen.get_node("%Interface").visible
    )

    await player.press("Escape")
    await player.until(lambda: player.main.pause.menu.settled)
    await player.use(player.main.pause.menu.ways.button("Resolve"))
    assert player.dialogs.top is player.dialogs.outcome and player.screen.encounters.screen is None


@pytest.mark.slow
@in_godot(window=True, timeout=900)
async def test_a_mode_can_be_learned_before_its_first_encounter_and_the_campaign_waits(root):
    from tests.scenes.kingdom.ruler import Ruler

    player = Ruler(root, "--mode", "kingdom", "--seed", 5)
    await player.attack(player.easiest())
    before = player.screen.match.game.save()
    await player.click(player.dialogs.muster.button("Study"))
    coach = player.screen.encounters.screen.get_node("Coach")
    assert coach.lesson.tutorial.mode == "battle"
    await player.until(lambda: coach.visible)
    await player.use(coach.skip)
    assert player.dialogs.top is player.dialogs.muster and player.screen.match.game.save() == before
    assert not player.dialogs.muster.button("Study").visible
