"""A defender in the gear of its branches."""

import pytest

from shrinehold.art import ArtError, Look
from shrinehold.art.branches import has_gear
from shrinehold.art.document import parse
from shrinehold.art.palette import PALETTE
from tests.art.studio import STUDIO, fills, ordinary, part, source

TOWER = Look(type="defender", drawing=part('<rect x="-20" y="-60" width="40" height="60" fill="cloth"/>'))
EMBLEM = '<circle r="20" fill="#000001"/>'


def branch(gear, livery=""):
    text = part(f"{EMBLEM}<defs>\n{gear}</defs>", "object")
    return Look(
        drawing=STUDIO.read(text.replace("<svg", f'<svg data-livery="{livery}"' if livery else "<svg").encode())
    )


def test_a_defender_wears_each_branchs_gear_in_its_place_and_the_first_livery():
    first = branch('<circle id="before" r="9" fill="#000004"/><circle id="behind" r="9" fill="#000003"/>', "#123456")
    second = branch('<circle id="crest" r="9" fill="#000002"/>', "#654321")
    shown = [each for each in fills(STUDIO.branched(TOWER, [first, second])) if each[:5] in ("#0000", "#1234", "#6543")]
    assert shown == ["#000002", "#000003", "#123456", "#000004"]


@pytest.mark.parametrize("drawing", [None, part(EMBLEM, "object"), ordinary('<rect width="9" height="9"/>')])
def test_a_branch_without_gear_shows_as_its_emblem_and_leaves_the_colours_alone(drawing):
    picture = STUDIO.branched(TOWER, [Look(type="spell", drawing=drawing)])
    assert picture.reach > STUDIO.figure(TOWER).reach and PALETTE["cloth"] in fills(picture)


def test_a_mistake_in_the_gear_is_found_though_the_emblem_does_not_draw_it():
    with pytest.raises(ArtError, match="`mauve` is not a colour") as refusal:
        branch('<circle id="crest" r="9" fill="mauve"/>')
    assert refusal.value.line == 3


def test_each_of_the_games_own_branches_has_gear_of_its_own():
    drawings = [source(name) for name in STUDIO.names() if name.startswith("specialties/")]
    assert drawings and all(has_gear(parse(each)) for each in drawings)
    assert len({STUDIO.branched(TOWER, [Look(drawing=each)]).svg for each in drawings}) == len(drawings)
