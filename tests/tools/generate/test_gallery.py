"""The gallery, in a real browser."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from shrinehold.content.definition import plain
from shrinehold.scenario.scenarios import Scenario
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold_tools.loading import load
from tests.authoring import AWKWARD_NAMES, FRONTIER, awkward_mod
from tests.engine import shrinehold
from tests.programs import require

pytestmark = pytest.mark.xdist_group("gallery")  # So that it is written once.


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    mods = [FRONTIER, awkward_mod(folder / "awkward")]
    no_display = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    shrinehold("gallery", "--out", folder / "out", "--mod", mods[0], "--mod", mods[1], env=no_display).clean()
    with sync_playwright() as playwright:
        program = shutil.which("google-chrome") or require("chromium", "chromium")
        browser = playwright.chromium.launch(executable_path=program)
        yield browser, (folder / "out/index.html").as_uri(), load(mods)
        browser.close()


@pytest.fixture
def content(gallery):
    return gallery[2]


@pytest.fixture
def page(gallery):
    browser, address, _ = gallery
    page, trouble = browser.new_page(viewport={"width": 900, "height": 900}), []
    for event in ("pageerror", "console", "requestfailed", "dialog"):
        page.on(event, lambda what: trouble.append(what))
    page.on("request", lambda request: request.url.startswith("file:") or trouble.append(request))
    page.set_default_timeout(240_000)
    page.goto(address)
    yield page
    assert [each for each in trouble if getattr(each, "failure", None) != "net::ERR_ABORTED"] == []
    page.close()


def shown(page):
    return set(page.locator(".card:visible .id").all_text_contents())


def test_every_card_and_enemy_is_there_with_its_picture_and_the_games_text(page, content):
    ids, texts = (page.locator(part).all_text_contents() for part in (".id", ".rules"))
    assert {each.id for each in content if each.facets().get("type")} | {"grasslands"} <= set(ids)
    addresses = page.locator(".card").evaluate_all("cards => cards.map(card => card.id.slice('card-'.length))")
    assert texts == [plain(content[each].text(content)) for each in addresses]
    page.evaluate("Promise.all([...document.images].map(image => (image.loading = 'eager', image.decode())))")
    assert page.evaluate("[...document.querySelectorAll('.window')].every(image => image.naturalWidth == 120)")


def test_each_scenario_shows_its_map(page, content):
    assert page.locator(".map").count() == len(content.of(Scenario)) > 0
    page.evaluate(
        "Promise.all([...document.querySelectorAll('.map')].map(map => (map.loading = 'eager', map.decode())))"
    )


def test_awkward_names_are_shown_as_typed(page):
    for number, name in enumerate(AWKWARD_NAMES):
        assert page.text_content(f"#card-awkward_{number} h3") == name
    assert page.title().startswith("Shrinehold") and page.locator(".card script, h3 *").count() == 0


def test_search_finds_all_its_words_in_names_and_rules(page):
    page.keyboard.type("/FRONTIER fire")
    assert shown(page) == {"frontier_brazier", "frontier_beacon"} and page.text_content("#count").startswith("2 of ")
    page.keyboard.type(" zzz")
    assert shown(page) == set() and page.is_visible("#nothing")


def test_ticks_in_one_filter_widen_and_further_filters_narrow(page, content):
    everything = shown(page)
    page.check("[name=type][value=trap]")
    assert shown(page) == {id for id, card in content.of(SiegeCard).items() if card.type == "trap"}
    page.check("[name=type][value=spell]")
    page.check("[name=mod][value=frontier]")
    assert shown(page) == {"frontier_downpour"}
    page.reload()
    assert shown(page) == {"frontier_downpour"}
    page.click("text=Show all")
    assert shown(page) == everything


def test_nothing_runs_off_a_phones_screen(page):
    page.set_viewport_size({"width": 380, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
