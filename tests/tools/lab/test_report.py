"""The report, in a real browser."""

import json
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.authoring import AWKWARD_NAMES, command, write_mod
from tests.programs import require

NAMES = [*AWKWARD_NAMES, r"$\frac{$ and $x$", "</text></svg>" + "long " * 18]


@pytest.mark.slow
def test_the_report_shows_its_plots_sorts_its_table_and_leaves_an_authors_text_as_text(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    cards = [{"id": f"awkward_{number}", "extends": "archer", "name": name} for number, name in enumerate(NAMES)]
    mod = write_mod(tmp_path / "mod", {"cards.yaml": json.dumps({"duel_cards": cards}, ensure_ascii=False).encode()})
    bots = ["--bot", "random", "--opponent", "random"]
    assert command("balance", "duel", "--mod", mod, "--games", 8, *bots, "--out", tmp_path / "out").exit_code == 0
    with sync_playwright() as playwright:
        program = shutil.which("google-chrome") or require("chromium", "chromium")
        page, trouble = playwright.chromium.launch(executable_path=program).new_page(), []
        for event in ("pageerror", "console", "requestfailed", "dialog"):
            page.on(event, lambda what: trouble.append(what))
        page.goto((tmp_path / "out/index.html").as_uri())
        assert page.locator("#trials h3 bdi").all_text_contents() == [*NAMES, "All changes together"]
        assert page.eval_on_selector_all("img", "all => all.map(each => each.naturalWidth > 0)") == [True] * 4
        page.locator("#cards th").nth(1).click()
        drawn = [int(cell) for cell in page.locator("#cards td:nth-child(2)").all_text_contents()]
        assert drawn == sorted(drawn, reverse=True) and drawn[0] > drawn[-1]
        page.set_viewport_size({"width": 400, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= 400
        assert (page.title(), trouble) == ("Balance of duel · Shrinehold", [])
