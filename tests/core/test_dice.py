from collections import Counter

from shrinehold.core.dice import Dice


def test_the_dice_are_splitmix64():
    dice = Dice(0)
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_each_purpose_has_dice_of_its_own():
    assert Dice.seeded(7, "land") == Dice.seeded(7, "land") != Dice.seeded(7, "cards")


def test_a_draw_follows_the_weights_and_never_repeats_an_option():
    dice, options = Dice.seeded(1), [("rare", 1), ("never", 0), ("common", 3)]
    firsts = Counter(dice.draw(options)[0] for _ in range(4000))
    assert 900 < firsts["rare"] < 1100 and firsts["never"] == 0
    assert sorted(dice.draw(options, 5)) == ["common", "rare"]
