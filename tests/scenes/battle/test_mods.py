"""A mod's statuses, grounds, summons and odds on the screen, with no code of their own."""

from shrinehold.battle.actions import Ready, Use
from shrinehold.battle.fields.masks import HEXES
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.definition import plain
from shrinehold.core.bands import Band, Recruit
from tests.authoring import ROOT
from tests.inside import in_godot
from tests.scenes.battle.commander import Commander

SKILLS = ("call_the_pack", "roll_out_keg", "dazzling_dust", "scorch_the_earth", "toadify", "woodcraft")


@in_godot(window=True)
async def test_a_mods_mechanics_are_forecast_played_and_shown(root):
    from scenes.battle.tips import unit_tip

    player = Commander(root, "--mod", ROOT / "examples/mechanics")
    band = Band(recruits=(Recruit(name="Wren", kind="trapper_class", second="enchanter_class", skills=SKILLS),))
    rivals = Band(recruits=(Recruit(name="Hob", kind="trapper_class"), Recruit(name="Ulric", kind="warden_class")))
    await player.begin(
        BattleSetup(
            seed=3,
            terrain="misty_fen",
            battlefield="open_field",
            goal="rout",
            band=band,
            rival_band=rivals,
            ties="alphabetical",
        )
    )
    await player.make(Ready())
    state, board = player.battle.match.game.world.state, player.battle.board
    wren, hob, ulric = state.units[:3]
    wren.hex, hob.hex, ulric.hex, state.interactions, state.moved = HEXES.at(0, 4), HEXES.at(1, 2), HEXES.at(1, 6), 9, 9
    player.battle.take_up_content()
    await player.settled()
    assert state.active == wren.id

    await player.point(hob.hex)
    assert "60%: Hob takes" in player.forecast and "40%: The attack misses Hob." in player.forecast

    await player.make(Use(HEXES.at(1, 4), "call_the_pack"))
    await player.make(Use(HEXES.at(0, 5), "roll_out_keg"))
    assert [each.kit.kind.id for each in board.figures if each.visible][3:] == ["timber_wolf", "blasting_keg"]

    await player.click(player.slot(player.hud.bar, 4))
    await player.point(ulric.hex)
    await player.click()
    await player.settled()
    await player.point(HEXES.at(0, 6))
    assert "Wildfire: When a unit ends its turn here: deal 4 fire damage to it." in player.forecast

    await player.make(Use(hob.hex, "dazzling_dust"))
    await player.make(Use(ulric.hex, "toadify"))
    assert board.figures[ulric.id].kit.kind.id == player.view.kit(ulric).kind.id
    told = [plain(fact.text) for fact in unit_tip(player.view, wren).facts if not isinstance(fact.text, str)]
    assert "Nimble (+20% dodge chance)." in told and "Hidden in Leaves." in told
