import pytest

from tests.inside import in_godot


def _crowded_globe(content):
    """The player holds a third of it, with full stores and quarters, and every rival is on the march."""
    from msgspec.structs import replace

    from shrinehold.campaign.game import Campaign
    from shrinehold.core.bands import Band
    from shrinehold.kingdom.setup import KingdomSetup
    from shrinehold.kingdom.state import PLAYER, Raid
    from shrinehold.kingdom.war.conquest import conquer

    kingdom = Campaign.start(content, KingdomSetup(seed=5, size=400)).kingdom
    world, player, state = kingdom.map, kingdom.player, kingdom.state
    plain = [hex for hex in sorted(world.land, key=world.from_capitals[PLAYER].get) if hex not in world.capitals]
    for hex in plain[:130]:
        if state.owners[hex] != PLAYER:
            conquer(kingdom, PLAYER, hex)
    player.stores |= dict.fromkeys(player.stores, 2500)
    player.units = [replace(player.units[0], id=state.enlisted + 1 + each) for each in range(16)]
    band, state.round, state.enlisted = Band(recruits=(player.units[0].recruit,) * 12), 30, state.enlisted + 17
    state.raids = [
        Raid(kind="goblin_mob", realm=realm, origin=origin, target=plain[realm], due=30 + realm // 2, band=band)
        for realm, origin in enumerate(world.capitals)
        if realm != PLAYER
    ]
    kingdom.take_events()
    return kingdom


@pytest.mark.slow
@in_godot(timeout=3000)
async def test_every_screen_of_a_campaign_can_be_read_in_each_language_and_shape_of_window(root):
    from shrinehold.bots.kingdom.deputy import auto_resolve
    from shrinehold.bots.kingdom.greedy import GreedyRuler
    from shrinehold.campaign.game import Campaign
    from shrinehold.modes import seated
    from tests.scenes.player import start, until
    from tests.scenes.sweep import sweep_screens

    async def tour(sweep):
        main = start(root, *sweep.flags, "--headless", "--frames", 10**9, "--seed", 5, "--difficulty", "easy")
        main.screen.enter("kingdom")
        await sweep.look("the lobby")
        main.start_game(main.screen.page.setup)
        screen, adviser, seen = main.screen, GreedyRuler(), set()
        seat, dialogs = screen.seat, screen.hud.dialogs

        async def once(name):
            if name not in seen:
                seen.add(name)
                state = seat.view.state
                sweep.names |= {tile.name for tile in seat.view.world.land.values()}
                bands = [each.raid.band.recruits for each in seat.survey.raids]
                recruits = [*(each.recruit for each in (*seat.survey.units, *state.mercenaries)), *sum(bands, ())]
                sweep.names |= {each.name for each in recruits}
                await sweep.look(name)

        async def orders(when):
            await once(f"the world {when}")
            view, raids = seat.view, seat.survey.raids
            for hex in (view.world.capitals[0], view.world.capitals[1], *view.targets()[:1], raids[0].raid.origin):
                if hex in view.world.land:
                    seat.choose(hex)
                    await once(f"tile {hex} {when}")
            for name in ("hero", "diplomacy", "targets"):
                getattr(dialogs, name).present()
                await once(f"{name} {when}")
                dialogs.close()
            dialogs.assault.present(next(each.capital for each in seat.survey.realms[1:] if each.alive))
            await once(f"the assault {when}")
            dialogs.close()
            for name in ("Build", "Recruit", "Army", "Realm", "Unlocks"):
                screen.hud.button(name).pressed.emit()
                await once(f"{name} {when}")
                dialogs.close()
            dialogs.building.present(view.world.capitals[0])
            await once(f"building in the capital {when}")
            dialogs.close()
            dialogs.posting.present(raids[0].raid.target)
            await once(f"the garrison {when}")
            dialogs.close()

        while dialogs.top is not dialogs.ending:
            await root.get_tree().process_frame
            state = seat.view.state
            if dialogs.awaited:
                await once(dialogs.top.get_node("%Title").text)
                dialogs.top.hide()
            elif not screen.at_rest() or (screen.campaign.contest and screen.campaign.contest.over):
                continue
            elif state.encounter:
                await once(f"before a {state.encounter.mode}")
                list(auto_resolve(screen.match))
            elif state.phase != "over":
                when = "late" if state.round > 8 else "early"
                if state.phase != "orders":
                    await once(f"{state.phase} {when}")
                elif seat.survey.raids and not seat.survey.raids[0].rounds_left and f"the world {when}" not in seen:
                    await orders(when)
                dialogs.close()
                seat.do(adviser.choose(seat.view))
        await once("the ending")
        assert {"the world early", "raid early", "event early", "before a battle"} <= seen

        main.show_match(seated(Campaign(_crowded_globe(seat.view.content))))
        screen = main.screen
        seat, dialogs = screen.seat, screen.hud.dialogs
        await orders("on a crowded globe")
        screen.map.camera.rise_or_land()
        await until(root.get_tree(), lambda: not screen.map.camera.gliding)
        await once("the planet")

    await sweep_screens(root, tour)
