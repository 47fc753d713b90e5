import pytest

from tests.authoring import command


@pytest.mark.parametrize("call", ["build --out", "gallery --out", "schemas --out", "listen ui_click --out", "new"])
def test_a_place_that_cannot_be_written_is_a_wrong_call_and_no_mistake_in_the_content(call):
    done = command(*call.split(), f"{__file__}/out")
    assert done.exit_code == 2 and "cannot write to" in done.stderr
