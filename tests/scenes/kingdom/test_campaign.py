"""The campaign's panels and dialogs, each in a position made for it. They share one window, as a start is slow."""

from tests.inside import in_godot
from tests.scenes.player import ware_button, words_in


@in_godot(window=True)
async def test_each_of_the_campaigns_choices_is_shown_and_made_with_clicks(root):
    from tests.scenes.kingdom.ruler import Ruler

    player = Ruler(root, "--mode", "kingdom", "--seed", 5, "--realm", "iron_march")
    await the_aim_is_told_at_the_start_and_keys_lead_from_dialog_to_dialog(player)
    await unexplored_land_tells_nothing(player)
    await buildings_keep_their_places_whatever_the_stores(player)
    await a_ware_names_the_building_that_it_needs_and_a_task_leads_to_that(player)
    await the_raid_panel_returns_to_the_raid_that_is_due_and_the_news_names_its_sender(player)
    await every_raid_on_one_tile_can_be_seen(player)
    await a_preparation_brings_the_odds_that_it_promised(player)
    await a_fights_report_has_all_that_it_brought_and_nothing_of_the_rivals_moves(player)
    await a_truce_is_bought_and_broken(player)
    await a_veteran_is_promoted_and_renamed(player)
    await a_new_age_is_proclaimed(player)
    await a_capital_is_stormed_or_challenged_and_both_sides_are_drawn_alike(player)


def _enrich(kingdom):
    kingdom.player.stores |= dict.fromkeys(kingdom.player.stores, 300)


async def the_aim_is_told_at_the_start_and_keys_lead_from_dialog_to_dialog(player):
    told, dialogs = " ".join(words_in(player.hud.news)), player.dialogs
    assert "every rival's capital" in told and f"until round {player.view.first_assault}" in told
    for key, dialog in (("1", dialogs.building), ("4", dialogs.unlocking), ("4", None)):
        await player.press(key)
        assert dialogs.top is dialog and not (dialogs.building.visible and dialogs.unlocking.visible)


async def unexplored_land_tells_nothing(player):
    from scenes.kingdom.hud.tile_words import tile_tip

    seat, real = player.screen.seat, player.screen.campaign.kingdom.map
    hex = min(seat.survey.hidden)
    await player.choose(hex)
    assert not player.hud.tile_panel.visible and player.screen.map.features[hex].hidden
    assert real.land[hex].name and real.land[hex].name not in repr((seat.view.world, tile_tip(seat.survey, hex)))


async def buildings_keep_their_places_whatever_the_stores(player):
    from scenes.kingdom.parts.offer import offers_in

    def cards():
        return [(each.terms.key, each.terms.refusal) for each in offers_in(player.dialogs.building)]

    await player.arrange(lambda kingdom: kingdom.player.stores.update(timber=0))
    await player.use(player.hud.button("Build"))
    poor = cards()
    await player.arrange(_enrich)
    assert cards() != poor and [id for id, _ in cards()] == [id for id, _ in poor] == player.view.catalogue()[0][1]
    await player.press("Escape")


async def a_ware_names_the_building_that_it_needs_and_a_task_leads_to_that(player):
    from scenes.kingdom.words import name_of

    view, dialogs, unit = player.view, player.dialogs, player.view.units()[0].id
    advised = next(each.building for each in view.notices() if each.building)
    ware = next(each for each in view.wares(unit) if view.building_needed(unit, each) == advised)
    await player.use(player.hud.button("Army"))
    assert f"First build: {name_of(advised)}." in words_in(ware_button(dialogs.roster, ware))
    await player.press("Escape")
    await player.use(next(each for each in player.hud.tasks.get_children() if name_of(advised) in each.text))
    await player.reach(dialogs.building, "%Offers", advised)
    await player.use(player.hud.button("Army"))
    assert not ware_button(dialogs.roster, ware).stock.bar
    await player.press("Escape")


async def the_raid_panel_returns_to_the_raid_that_is_due_and_the_news_names_its_sender(player):
    from scenes.kingdom.narration import narrate
    from shrinehold.content.definition import plain
    from shrinehold.core.bands import Band
    from shrinehold.kingdom.events import RaidAnnounced
    from shrinehold.kingdom.state import PLAYER, WILD, Raid
    from shrinehold.kingdom.war.conquest import conquer

    home, panel = player.view.world.capitals[PLAYER], player.hud.raid_panel
    field, origin = player.view.world.links[home][0], player.view.world.capitals[1]
    band = Band(recruits=(player.view.units()[0].recruit,))
    later = Raid(kind="goblin_mob", realm=1, origin=origin, target=field, due=3, band=band)
    due = Raid(kind="goblin_mob", realm=WILD, origin=origin, target=home, due=1, band=band)

    def threaten(kingdom):
        conquer(kingdom, PLAYER, field)
        kingdom.state.raids = [later, due]

    await player.arrange(threaten)
    await player.choose(field)
    assert "Raid in 2 rounds" in words_in(panel)
    await player.click(button=3)
    assert "Raid this round" in words_in(panel)
    told = plain(narrate(player.view, RaidAnnounced(later)).text)
    assert player.view.realms()[1].name in told and "Goblin" not in told
    await player.arrange(lambda kingdom: kingdom.state.raids.clear())


async def every_raid_on_one_tile_can_be_seen(player):
    from shrinehold.core.bands import Band
    from shrinehold.kingdom.state import PLAYER, Raid

    world, panel, recruit = player.view.world, player.hud.raid_panel, player.view.units()[0].recruit
    between = {"kind": "goblin_mob", "origin": world.capitals[1], "target": world.capitals[PLAYER]}
    weak = Raid(realm=1, due=1, band=Band(recruits=(recruit,)), **between)
    strong = Raid(realm=2, due=4, band=Band(recruits=(recruit,) * 12), **between)
    await player.arrange(lambda kingdom: kingdom.state.raids.extend([weak, strong]))
    first, second = player.view.raids()
    assert f"In 3 rounds: Shrinehold, {second.odds}%" in words_in(panel) and first.odds != second.odds
    await player.use(panel.get_node("%Next"))
    assert {"Raid in 3 rounds", f"{second.odds}%"} <= set(words_in(panel))
    await player.use(player.hud.tile_panel.get_node("%Garrison"))
    assert f"{second.odds}%" in words_in(player.dialogs.posting)
    await player.press("Escape")
    await player.arrange(lambda kingdom: kingdom.state.raids.clear())


async def a_preparation_brings_the_odds_that_it_promised(player):
    from shrinehold.core.bands import Band
    from shrinehold.kingdom.state import PLAYER, WILD, Raid

    view, posting = player.view, player.dialogs.posting
    field = next(hex for hex in view.world.links[view.world.capitals[PLAYER]] if view.state.owners[hex] == PLAYER)
    band = Band(recruits=(view.units()[0].recruit,) * 4)
    raid = Raid(kind="goblin_mob", realm=WILD, origin=view.world.capitals[1], target=field, due=2, band=band)
    await player.arrange(lambda kingdom: kingdom.state.raids.append(raid))
    await player.use(player.hud.raid_panel.get_node("%Deploy"))
    before, best = player.view.raids()[0].odds, max(player.view.preparations(raid), key=lambda each: each.odds)
    told = " ".join(words_in(posting))
    assert f"Your best defence: {best.odds}%." in told and f"If the army attacks: {best.odds_after_attack}%." in told
    await player.take(posting, "%Preparations", best.id)
    assert player.view.raids()[0].odds == best.odds > before and f"{best.odds}%" in words_in(posting.get_node("%Ways"))
    assert f"{best.odds_after_attack}%" in words_in(posting.get_node("%Best"))
    await player.use(posting.button("Done"))
    await player.arrange(lambda kingdom: kingdom.state.raids.clear())


async def a_fights_report_has_all_that_it_brought_and_nothing_of_the_rivals_moves(player):
    from shrinehold.kingdom import events

    world, outcome, unlock = player.view.world, player.dialogs.outcome, player.view.unlocks()[0].id
    home, capital = world.capitals[:2]

    async def told_of(hex, *sequels, way="battle", defended=False):
        fight = events.Fought(way=way, hex=hex, foe=1, defended=defended, won=True, loot={}, fallen=(), tamed=())
        player.screen._show([fight, *sequels])
        await player.rest()
        told = " ".join(words_in(outcome if outcome.visible else player.hud.news))
        if outcome.visible:
            await player.use(outcome.button("Done"))
        return told

    find = events.Outfitted(0, "any find")  # It comes between a fight and the conquest.
    assert "has fallen" in await told_of(capital, find, events.RealmFell(1, 0, "storm"))
    assert "You gain" in await told_of(home, events.Unlocked(0, unlock), defended=True)
    assert player.view.content[unlock].name not in await told_of(home, events.Unlocked(1, unlock), defended=True)
    await player.choose(home)
    assert "Your banner flies" in await told_of(home, way="overrun") and not player.hud.tile_panel.visible


async def a_truce_is_bought_and_broken(player):
    from shrinehold.kingdom.actions import BreakTruce, Parley

    chip, diplomacy = player.hud.get_node("%Rivals").get_child(1), player.dialogs.diplomacy
    await player.use(chip)
    await player.take(diplomacy, "%Options", Parley)
    assert player.view.realms()[2].truce and chip.get_node("%Truce").visible
    await player.take(diplomacy, "%Options", BreakTruce)
    assert not (player.view.realms()[2].truce or chip.get_node("%Truce").visible)
    await player.press("Escape")


async def a_veteran_is_promoted_and_renamed(player):
    from msgspec.structs import replace

    def season(kingdom):
        first = kingdom.player.units[0]
        kingdom.player.units[0] = replace(first, recruit=replace(first.recruit, xp=500))

    await player.arrange(season)
    roster, promotion = player.dialogs.roster, player.view.promotions(player.view.units()[0].id)[1].action.promotion
    await player.use(player.hud.button("Army"))
    await player.click(roster.veteran.promote)
    await player.until(lambda: roster.promotion.settled)
    await player.use(roster.promotion.cards[promotion].button)
    await player.click(roster.veteran.name_field)
    for key in ("r", "u", "Return"):
        await player.press(key)
    recruit = player.view.units()[0].recruit
    assert (recruit.promotion, recruit.name.lower()) == (promotion, "ru")
    await player.use(roster.button("Done"))


async def a_new_age_is_proclaimed(player):
    from shrinehold.kingdom.state import PLAYER
    from shrinehold.kingdom.war.conquest import conquer

    def grow(kingdom):
        for hex in kingdom.map.from_capitals[PLAYER]:
            if hex not in kingdom.map.capitals:
                conquer(kingdom, PLAYER, hex)
        kingdom.player.unlocks = tuple(each.id for each in player.view.unlocks() if not each.age)
        kingdom.add_building(kingdom.map.capitals[PLAYER], "hearth_village")
        kingdom.state.round = 20  # Past the truce that guards the capitals.
        _enrich(kingdom)

    await player.arrange(grow)
    dialogs, age = player.dialogs, next(each.id for each in player.view.unlocks() if each.begins_age)
    await player.use(player.hud.button("Unlocks"))
    await player.reach(dialogs.unlocking, "%Offers", age)
    assert player.view.ages[1] in words_in(dialogs.outcome)
    await player.use(dialogs.outcome.button("Done"))
    assert player.view.ages[1] in words_in(player.hud.get_node("%Calendar"))


async def a_capital_is_stormed_or_challenged_and_both_sides_are_drawn_alike(player):
    from shrinehold.kingdom.actions import Storm

    dialogs, capital = player.dialogs, player.view.world.capitals[1]
    await player.choose(capital)
    await player.use(player.hud.tile_panel.get_node("%Attack"))
    told = words_in(dialogs.assault)
    assert {"Storm", "Duel", *(f"{each.odds}%" for each in player.view.prospects(capital))} <= set(told)
    assert sum(each.startswith("If you lose:") for each in told) == 2
    await player.press("Escape")
    await player.attack(capital, Storm)
    faces = [*dialogs.muster.get_node("%OwnFaces").get_children(), *dialogs.muster.get_node("%FoeFaces").get_children()]
    assert player.view.state.encounter.mode == "battle" and len({each.size.x for each in faces}) == 1
