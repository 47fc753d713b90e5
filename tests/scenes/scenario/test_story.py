"""A story of scenarios, from the title screen and by real input."""

import json

from shrinehold.core import places
from shrinehold.duel.actions import Attack, EndTurn
from tests.authoring import edit, write_mod
from tests.inside import in_godot
from tests.scenario.stories import STORY
from tests.scenes.duel.duellist import Duellist
from tests.scenes.player import words_in


def story_mod():
    return write_mod(places.data() / "authors/story", {"story.yaml": STORY})


async def hear(player):
    """Clicks through the lines that come next, and gives them."""
    await player.until(lambda: player.main.screen.has_node("Narrator"))
    speech, heard = player.main.screen.get_node("Narrator").speech, []
    await player.until(lambda: speech.visible)
    while speech.visible:
        await player.frames()
        heard.append((speech.get_node("%Speaker").text, speech.get_node("%Saying").text))
        await player.click(speech.next)
    return heard


@in_godot(window=True)
async def test_a_story_is_chosen_told_won_and_leads_on(root):
    player = Duellist(root, "--mod", story_mod())
    title = player.main.screen
    await player.frames()
    page = await player.open(title.button("Scenarios"), title)
    assert (page.plays["ford"].disabled, page.plays["gate"].disabled) == (False, True)
    await player.click(page.plays["ford"])
    assert await hear(player) == [("Brann", "Two bats, and [b]no[/b] time."), ("A voice", "Turn back.")]

    await player.ready()
    goals = player.duel.get_node("Narrator").goals
    assert "Slay the bats (0 of 2)" in words_in(goals)
    await player.click(await player.prepare(Attack(0, (2, 3))))
    assert [said for _, said in await hear(player)] == ["My pet!"]
    assert "Slay the bats (1 of 2)" in words_in(goals)
    await player.ready()
    await player.click(await player.prepare(Attack(2, (3, 2))))
    assert await hear(player) == [("", "The ford is yours.")]

    await player.ready()
    assert json.loads((places.data() / "scenarios.json").read_text())["won"] == {"ford": [0]}
    assert "Win in one turn" in words_in(player.hud.ending)
    await player.click(player.hud.ending.button("Next"))
    await player.until(lambda: player.main.match.game.setup.scenario == "gate")


@in_godot(window=True)
async def test_an_edit_of_a_goal_holds_at_once_and_one_of_the_map_starts_it_anew(root):
    mod = story_mod()
    player = Duellist(root, "--mod", mod, "--scenario", "ford", live=True)
    await hear(player)
    await player.ready()
    await player.do(EndTurn())
    first = player.main.match
    edit(mod / "story.yaml", "Slay the bats", "Clear the sky")
    await player.until(lambda: "Clear the sky (0 of 2)" in words_in(player.duel))
    assert player.main.match is first

    edit(mod / "story.yaml", "at: [1, 3], hand", "at: [0, 0], hand")
    await player.until(lambda: player.main.match is not first)
    assert player.main.match.game.world.entity(0).cell == (0, 0)
