from shrinehold.duel.actions import Activate, Attack, Move
from shrinehold.duel.game import Duel
from shrinehold.duel.setup import DuelSetup
from tests.duel.table import CONTENT, Table, letters, row


def test_the_mage_turns_spells_into_energy_and_energy_into_mana_and_cards_once_a_turn():
    table = Table("mage")
    table.hero.energy = 5
    table.do(Activate(0))
    assert (table.own.mana, len(table.own.hand), table.hero.energy) == (9, 1, 2)
    assert "has been used" in table.refusal(Activate(0))
    table.play("insight")
    assert table.hero.energy == 3


def test_the_cursed_spreads_a_curse_that_feeds_him_and_never_touches_him():
    table = Table("cursed")
    table.hero.hearts = row("rr--")
    table.do(Activate(0, (1, 3))), table.do(Move(0, (1, 3)))
    table.play("hex", table.foe((2, 3)).cell)
    table.hero.energy = 0
    table.end(2)
    assert (letters(table.hero), table.hero.energy) == ("rrr-", 3)


def test_the_druid_grows_nature_tiles_and_draws_energy_from_them():
    table = Table("druid")
    table.do(Activate(0, (0, 3)))
    table.hero.energy = 0
    table.end(2)
    assert (table.tiles("nature"), table.hero.energy) == ({(0, 3)}, 3)


def test_the_warrior_braces_in_stone_and_gains_by_striking_back():
    table = Table("warrior")
    foe = table.foe((1, 3), weapon={"attack": 5})
    table.do(Activate(0))
    energy = table.hero.energy
    table.end()
    table.do(Attack(foe.id, (0, 3)))
    assert (set(table.hero.hearts), table.hero.energy) == ({"red"}, energy + 1)


def test_toupie_mans_spin_grows_with_his_tops():
    for tops in range(3):
        table = Table("toupie_man")
        for x in range(tops):
            table.put((x, 0), card="wooden_top")
        table.foe((6, 6), card="wooden_top")
        table.do(Activate(0))
        assert (table.world.attack(table.hero), table.hero.energy) == (1 + tops, 2 + tops)


def test_toupie_man_comes_with_a_top():
    game = Duel.start(CONTENT, DuelSetup(hero="mage", rival="toupie_man"))
    assert [(*game.world.tags(each), each.seat) for each in game.world.state.entities[2:]] == [("top", 1)]
