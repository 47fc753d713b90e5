"""A globe's endings. The land is handed over by the rules' own conquest, as playing for it would take many minutes."""

import pytest

from tests.inside import in_godot


@pytest.mark.slow
@in_godot(window=True, timeout=900)
async def test_each_ending_has_its_own_words_and_a_won_globe_can_be_played_on(root):
    from shrinehold.campaign.game import Campaign
    from shrinehold.kingdom.state import PLAYER
    from shrinehold.kingdom.war.conquest import conquer
    from shrinehold.modes import seated
    from tests.scenes.kingdom.ruler import Ruler
    from tests.scenes.player import words_in

    player = Ruler(root, "--mode", "kingdom", "--seed", 5, "--size", 400)
    world = player.view.world

    async def hand_over(realm, tiles):
        kingdom = player.screen.campaign.kingdom.copy()
        for hex in tiles:
            if kingdom.state.owners[hex] != realm:
                conquer(kingdom, realm, hex)
        kingdom.take_events()
        player.main.show_match(seated(Campaign(kingdom)))
        await player.rest()
        return words_in(player.dialogs.ending)

    start = player.screen.match
    told = await hand_over(1, world.capitals[:1])
    assert "Defeat" in told and "Take the whole globe" not in told

    player.main.show_match(start)
    assert "Victory" in await hand_over(PLAYER, world.capitals)
    await player.use(player.dialogs.ending.button("GoOn"))
    assert player.dialogs.top is None and player.view.state.phase == "orders"

    assert {"The whole globe", "400"} <= set(await hand_over(PLAYER, world.land))
    await player.use(player.dialogs.ending.button("Map"))
    await player.use(player.hud.button("EndRound"))
    assert player.dialogs.top is player.dialogs.ending
