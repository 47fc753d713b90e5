from tests.engine import ROOT
from tests.inside import in_godot
from tests.scenes.player import Player, words_in


@in_godot(window=True)
async def test_the_codex_holds_all_the_content_and_finds_a_mods_enemy_by_typing(root):
    from scenes.codex.entries import SET_APART, SHELVES
    from scenes.content.shelf import shelf
    from scenes.modes import MODES
    from shrinehold.content.bundle import kind_of
    from shrinehold.content.glossary import GLOSSARY

    player = Player(root, "--mod", ROOT / "tests/samples/frontier")
    title, raider = player.main.screen, shelf.content["frontier_raider"]
    codex = await player.open(title.button("Codex"), title)
    assert [entry.name for entry in codex.shown] == ["Campaign", "Duel", "Siege", "Skirmish"]
    assert any(words.startswith("Garrison: Units posted") for words in words_in(codex.get_node("%Meanings")))
    for key in raider.name.lower():
        await player.press("space" if key == " " else key)
    assert codex.shown[0].id == raider.id
    assert {raider.name, "Siege enemies, from the mod Frontier"} <= set(words_in(codex.get_node("%Article")))
    await player.press("z")
    assert not codex.shown and "Nothing here has those words." in words_in(codex)

    codex.look_up("cleave")
    link = next(each for each in codex.get_node("%Links").get_children() if each.text == "Knight")
    await player.click(link)
    assert codex.get_node("%Name").text == "Knight"
    codex.look_up("keywords/heavy")
    assert "Bear Trap" in words_in(codex.get_node("%Links"))

    codex.search.text_changed.emit("")
    listed = {entry.id for entry in codex.shown}
    assert {entry.shelf for entry in codex.shown} >= {shelf for each in SET_APART.values() for shelf in each.values()}
    assert [entry.shelf for entry in codex.shown if entry.shelf not in SHELVES] == []
    unlisted = ("scenarios", "milestones", "siege_rules")
    told = {each.address for each in shelf.content if not each.cosmetic and kind_of(each) not in unlisted}
    assert listed == told | {f"keywords/{term}" for term in GLOSSARY} | {f"how_to_play/{mode}" for mode in MODES}
