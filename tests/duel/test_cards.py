"""Each card does what its text says. A case holds the text as the player reads it, beside the proof."""

import re

import pytest

from shrinehold.content.definition import plain
from shrinehold.content.library import Content
from shrinehold.duel.actions import Activate, Attack, Move, Play
from shrinehold.duel.board import tiles
from shrinehold.duel.definitions.cards import Creature, DuelCard, WeaponCard
from shrinehold.duel.definitions.statuses import DuelStatus
from shrinehold.duel.play import vitals
from shrinehold.rules.statuses import Held
from tests.duel.table import CONTENT, Table, letters, row
from tests.engine import ROOT

CASES = {}


class Scene(Table):
    """The hero at (0, 3), a hurt and tired friend at (1, 2), and a foe at (1, 3) with its back to the hero."""

    def __init__(self):
        super().__init__()
        self.hero.hearts = row("rrrr----")
        self.friend = self.put((1, 2), "r-----", energy=0)
        self.enemy = self.foe((1, 3), "rrrrrr", facing="east")

    def slay(self, entity):
        entity.hearts = row("r")
        self.end()
        self.do(Attack(self.foe((entity.cell[0], entity.cell[1] + 1)).id, entity.cell))


def case(id, says, cell, holds, before=None, after=None):
    CASES[id] = (says, cell, holds, before, after)


FOE, FRIEND, HERO, FREE = (1, 3), (1, 2), (0, 3), (1, 4)


def foe_is(hearts):
    return lambda t: letters(t.enemy) == hearts


def strikes(t):
    t.do(Attack(t.world.standing[t.at].id, FOE))


def is_struck(t):
    t.end()
    t.do(Attack(t.enemy.id, t.at))


def uses(cell):
    return lambda t: t.do(Activate(t.world.standing[t.at].id, cell))


def dies(t):
    t.slay(t.world.standing[t.at])


def laid(tile, count, drawn=0):
    return lambda t: len(t.tiles(tile)) == count and t.at in t.tiles(tile) and len(t.own.hand) == drawn


def number_of(card):
    return lambda t: sum(each.card == card and each.seat == 0 for each in t.state.entities)


def two_tops(t):
    t.tops = [t.put((x, 0), card="iron_top") for x in (4, 5)]


def made(t):
    return t.world.standing[t.at]


# fmt: off
case("spark", "Deal 1 to an enemy in range 4.", FOE, foe_is("rrrrr-"))
case("flame_burst", "Deal 3 to an enemy in range 3.", FOE, foe_is("rrr---"))
case("starfall", "Deal 4 to enemies within 1 of an enemy in range 5.", FOE,
     lambda t: letters(t.enemy) == "rr----" and t.world.free((2, 3)) and letters(t.world.standing[3, 3]) == "rrr"
     and t.friend.alive, before=lambda t: (t.foe((2, 3)), t.foe((3, 3))))
case("stone_throw", "Deal 1 to an enemy in range 3. Push it back 1 cell.", FOE,
     lambda t: (letters(t.enemy), t.enemy.cell) == ("rrrrr-", (2, 3)))
case("shield_bash", "Deal 2 to an enemy in range 1. Turn it away.", FOE,
     lambda t: (letters(t.enemy), t.enemy.facing) == ("rrrr--", "east"),
     before=lambda t: setattr(t.enemy, "facing", "west"))
case("soul_drain", "Deal 2 to an enemy in range 3. Heal 2 hearts of your hero.", FOE,
     lambda t: (letters(t.enemy), letters(t.hero)) == ("rrrr--", "rrrrrr--"))
case("entangle", "Deal 1 to an enemy in range 4. Web it. Drain 1 energy from it.", FOE,
     lambda t: (letters(t.enemy), t.has(t.enemy, "web"), t.enemy.energy) == ("rrrrr-", True, 2))
case("hex", "Curse 3 hearts of an enemy in range 3.", FOE, foe_is("rrrccc"))
case("spider_web", "Web an enemy. Draw a card.", FOE, lambda t: t.has(t.enemy, "web") and len(t.own.hand) == 1)
case("wrath_of_the_wild", "Deal 3 to all enemies on a nature tile.", None,
     lambda t: letters(t.enemy) == "rrr---" and t.friend.alive and "empty" not in t.rival.hearts,
     before=lambda t: t.lay("n", FOE, FRIEND))
case("whirlwind", "Deal 1 damage per top to enemies within 2.", None,
     lambda t: letters(t.enemy) == "rrrr--" and "empty" not in t.rival.hearts, before=two_tops)
case("dizzy_spell", "Turn all enemies away. Drain 1 energy per top from the rival.", None,
     lambda t: (t.rival.facing, t.rival.energy, t.enemy.energy) == ("east", 2, 3), before=two_tops)
case("wind_up", "Give your tops +1 attack this turn. Draw a card.", None,
     lambda t: [t.world.attack(each) for each in (*t.tops, t.friend)] == [2, 2, 1] and len(t.own.hand) == 1,
     before=two_tops)
case("feather_charm", "Give a friend Flight and 2 energy.", FRIEND,
     lambda t: t.has(t.friend, "flight") and t.friend.energy == 2)
case("second_wind", "Give a friend +1 energy a turn.", FRIEND, lambda t: t.friend.energy == 2, after=lambda t: t.end(2))
case("healing_draught", "Heal 4 hearts of a friend.", FRIEND, lambda t: letters(t.friend) == "rrrrr-")
case("barkskin", "Give a friend 3 nature hearts.", FRIEND, lambda t: letters(t.friend) == "r-----nnn")
case("stoneskin", "Give a friend 2 stone hearts.", FRIEND, lambda t: letters(t.friend) == "r-----ss")
case("whetstone", "Give a friend +1 attack this turn.", HERO,
     lambda t: letters(t.enemy) == "rrrr--" and t.world.attack(t.hero) == 1, after=lambda t: (strikes(t), t.end()))
case("war_cry", "Give your friends 2 energy. Draw a card.", None, lambda t: t.friend.energy == 2 == 1 + len(t.own.hand))
case("insight", "Draw 2 cards.", None, lambda t: len(t.own.hand) == 2)
case("blink", "Your hero leaps to a free cell in range 4.", (4, 3), lambda t: (t.hero.cell, t.hero.energy) == (t.at, 4))
case("blinding_dust", "Blind the rival for 1 round.", None, lambda t: t.world.blind(1) and not t.world.blind(0))
case("fog", "Fog falls for 1 round. Draw a card.", None, lambda t: t.world.blind(1) and t.world.blind(0) and t.own.hand)
case("harvest_home", "Heal 3 hearts of your hero. Draw a card.", None,
     lambda t: letters(t.hero) == "rrrrrrr-" and t.own.hand)
case("falling_timber", "Deal 2 to an enemy in range 4. Web it.", FOE,
     lambda t: letters(t.enemy) == "rrrr--" and t.has(t.enemy, "web"))
case("rockslide", "Deal 2 to enemies within 1 of an enemy in range 4.", FOE,
     lambda t: (letters(t.enemy), letters(t.world.standing[2, 3])) == ("rrrr--", "r--"), before=lambda t: t.foe((2, 3)))

case("rose_spring", "Lay a pink tile on a cell in range 3. Draw a card.", FREE, laid("pink", 1, drawn=1))
case("ley_line", "Lay an energy tile on a cell in range 2. Draw a card.", FREE, laid("energy", 1, drawn=1))
case("dark_crystal", "Lay a curse source on a cell in range 3. Draw a card.", FREE, laid("curse_source", 1, drawn=1))
case("paving", "Lay stone tiles within 1 of a cell. Draw 2 cards.", FREE, laid("stone", 5, drawn=2))
case("blight", "Lay cursed tiles within 1 of a cell in range 4.", FREE, laid("cursed", 5, drawn=1))
case("wild_growth", "Lay nature tiles within 1 of a cell in range 3.", FREE, laid("nature", 5, drawn=1))

case("storm_staff", "On a strike: drain 1 energy from the target.", HERO, lambda t: t.enemy.energy == 2, after=strikes)
case("grave_scythe", "On a strike: curse 2 hearts of the target.", HERO, foe_is("rrrcc-"), after=strikes)
case("earthshaker", "On a strike: deal 1 damage per stone heart to the target.", HERO, foe_is("r-----"),
     before=lambda t: setattr(t.hero, "hearts", row("rss")), after=strikes)
case("spiked_shield", "When struck: deal 1 to the attacker.", HERO, foe_is("rrrr--"), after=is_struck)

case("field_medic", "Mend (1 energy): Heal 1 heart of a friend in range 2.", FREE,
     lambda t: letters(t.friend) == "rr----", after=uses(FRIEND))
case("cultist", "Chant (1 energy): Curse 1 heart of an enemy in range 3.", FREE, foe_is("rrrrrc"), after=uses(FOE))
case("top_maker", "Carve (2 energy): Summon Tiny Top.", FREE, lambda t: number_of("tiny_top")(t) == 1, after=uses(None))
case("tame_giant_spider", "On a strike: web the target.", FREE, lambda t: t.has(t.enemy, "web"), after=strikes)
case("tame_wild_boar", "On a strike: push the target back 1 cell.", FREE, lambda t: t.world.standing[1, 2] is t.enemy,
     before=lambda t: (setattr(t.friend, "energy", 1), t.do(Move(t.friend.id, (1, 1)))), after=strikes)
case("tame_marsh_slime", "When struck: drain 1 energy from the attacker.", FREE, lambda t: t.enemy.energy == 1,
     after=is_struck)
case("tame_goblin_shaman", "Mumble (1 energy): Heal 1 heart of a friend in range 3.", FREE,
     lambda t: letters(t.friend) == "rr----", after=uses(FRIEND))
case("tame_moss_troll", "At turn start: heal 1 heart.", FREE, lambda t: letters(made(t)) == "rr-",
     after=lambda t: (setattr(made(t), "hearts", row("r--")), t.end(2)))
case("cave_spider", "On a strike: web the target.", FREE, lambda t: t.has(t.enemy, "web"), after=strikes)
case("apprentice", "After your spell: gain 2 energy.", FREE, lambda t: made(t).energy == 2,
     after=lambda t: (strikes(t), t.play("insight")))
case("storm_elemental", "After your spell: deal 1 to enemies within 2.", FREE, foe_is("rrrrr-"),
     after=lambda t: (t.play("insight"), t.play("paving", (5, 5))))
case("plague_rat", "On death: curse 2 hearts of enemies within 1.", FREE, foe_is("rrrrcc"), after=dies)
case("banshee", "On arrival: curse 2 hearts of enemies within 2.", FREE, foe_is("rrrrcc"))
case("bone_colossus", "On death: summon 3 × Rattler.", FREE, lambda t: number_of("bone_pile")(t) == 3,
     before=lambda t: t.lay("c", FREE), after=dies)
case("sapling", "On death: lay nature tiles within 1 of its cell.", FREE, lambda t: len(t.tiles("nature")) == 5,
     after=dies)
case("dryad", "At turn end: give 1 energy to your friends on a nature tile.", FREE,
     lambda t: (t.friend.energy, t.hero.energy) == (1, 0),
     before=lambda t: (t.lay("n", FRIEND), setattr(t.hero, "energy", 0)), after=lambda t: t.end())
case("veteran", "When striking back: gain +1 attack.", FREE, lambda t: t.world.attack(made(t)) == 2,
     after=lambda t: (strikes(t), is_struck(t), t.end()))
case("blacksmith", "On arrival: give your hero a stone heart.", FREE, lambda t: letters(t.hero) == "rrrr----s")
case("bomb_top", "On death: deal 2 to others within 1.", FREE, lambda t: letters(t.world.standing[1, 5]) == "r--",
     after=dies)
case("king_top", "On arrival: summon 2 × Tiny Top.", FREE, lambda t: number_of("tiny_top")(t) == 2)
# fmt: on


@pytest.mark.parametrize("id", CASES)
def test_a_cards_effects_are_those_of_its_text(id):
    says, cell, holds, before, after = CASES[id]
    assert says in plain(CONTENT[id].text(CONTENT))
    table = Scene()
    table.at = cell
    if before:
        before(table)
    if (entity := table.play(id, cell)) and entity.card == id:
        entity.energy = entity.max_energy
    if after:
        after(table)
    assert holds(table)


def test_every_card_that_has_effects_has_a_case_or_an_example():
    cards = CONTENT.of(DuelCard).values()
    keys = ("effects", "triggers", "auras", "ability")
    tried = re.findall(r"(?:play|card|arms): (\w+)", (ROOT / "tests/examples/duel_cards.yaml").read_text())
    assert {c.id for c in cards if any(getattr(c, key, None) for key in keys)} - {*CASES, *tried} == set()


def stated(pattern, text, otherwise=None):
    found = re.search(pattern, text, re.IGNORECASE)
    return int(found[1]) if found else otherwise


@pytest.mark.parametrize("card", CONTENT.of(Creature).values(), ids=lambda card: card.id)
def test_a_creature_has_the_hearts_energy_and_keywords_of_its_text(card):
    text, table = plain(card.text(CONTENT)), Table()
    table.own.hand = (card.id,)
    if needs := re.search(r"Needs a (\w)", text):
        assert not table.game.view().choices(Play(card.id))
        table.lay(needs[1], (1, 3))
    assert table.game.view().choices(Play(card.id))
    entity = table.put((1, 1), card=card.id)
    assert sorted(entity.hearts) == sorted(
        h
        for n, h in re.findall(r"(\d|A|a) (\w+) hearts?[,.]", text.partition(" energy, ")[0])
        for h in [h] * int(n.lower().replace("a", "1"))
    )
    assert entity.energy == stated(r"(\d) energy, ", text)
    assert entity.automate == ("Automate that" in text) == bool(table.refusal(Move(entity.id, (1, 0))))
    entity.energy = 0
    vitals.refresh(table.world, entity)
    assert entity.energy == min(entity.max_energy, stated(r"(\d) back a turn", text))
    before = entity.hearts
    table.lay("c", entity.cell)
    tiles.enter(table.world, entity)
    assert (entity.hearts == before) == ("Flight" in text or "Warded" in text)


SILENCING = Content([*CONTENT, DuelStatus(id="plain", name="Plain", forbids=("use_powers",))])
ARMED = [card for card in (*CONTENT.of(Creature).values(), *CONTENT.of(WeaponCard).values()) if card.weapon]


@pytest.mark.parametrize("card", ARMED, ids=lambda card: card.id)
def test_a_weapon_strikes_as_hard_as_far_and_as_often_as_its_text_says(card):
    text, table = plain(card.text(CONTENT)), Table(content=SILENCING)
    bearer = table.play(card.id, HERO) if isinstance(card, WeaponCard) else table.put((0, 0), card=card.id)
    reach, bearer.energy, bearer.statuses = stated(r"\. Range (\d)", text, 1), 50, (Held("plain"),)
    table.world.survey()
    foe = table.foe((reach, bearer.cell[1]), "r" * 20, facing="east", statuses=["warded"])
    assert not table.world.reaches(bearer, (reach + 1, bearer.cell[1]))
    table.end() if bearer.automate else table.do(Attack(bearer.id, foe.cell))
    assert foe.hearts.count("empty") == stated(r"Attack (\d)", text)
    assert 50 - bearer.energy == stated(r"for (\d) energy", text)
    assert (bearer.uses + 1 if bearer.uses else None if bearer.weapon else 1) == stated(r"(\d) uses?\b", text)
    assert card.weapon.block == stated(r"block (\d)", text, 0)
