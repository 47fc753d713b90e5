"""Each of the game's cards and enemies is played, and what happens is compared with the words of its text."""

import re

import pytest

from shrinehold.content.definition import plain
from shrinehold.core.grid import within
from shrinehold.rules.examples import LoadedDice
from shrinehold.siege.actions import UseAbility
from shrinehold.siege.combat.casting import aimed
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.events import BuildingHurt, Delivered, Fired, GotThrough, Hurt, Killed, Spawned, StatusGained
from tests.siege.arena import Arena, card, enemy, game_content, lost

# Each shows one keyword: it loses something to a hit with that keyword, and nothing to any other.
PROBES = [
    enemy("heavy", body=10_000, armour=[{"types": ["heavy"], "pieces": 999}, {"types": ["heavy"]}]),
    enemy("piercing", body=10_000, armour=[{"types": ["heavy"], "pieces": 999}]),
    enemy("cursed", armour=[{"types": ["blessed"], "pieces": 999}]),
    enemy("electric", body=10_000, armour=[{"types": ["conducts"], "pieces": 999}]),
    enemy("water", body=10_000, traits=["burning"]),
    enemy("fire", body=10_000, traits=["frozen"]),
]


DOOM = card("doom", "spell", effects=[{"do": "hit", "damage": "heavy", "power": 1000, "direct": True}])
KEEP = card("keep", "town", body=1000)
POST = enemy("post", body=10_000, speed=10)


def each_of(*types, having=None, lacking=""):
    cards = [each for each in game_content().of(SiegeCard).values() if each.type in types]
    cards = [each for each in cards if (not having or getattr(each, having)) and not getattr(each, lacking, None)]
    return pytest.mark.parametrize("subject", cards, ids=lambda each: each.id)


def words(subject):
    return plain(subject.text(game_content())).lower()


def number(subject, pattern, default=0):
    """The number that stands at the # in its text."""
    found = re.search(pattern.replace("#", r"(\d+(?:\.\d+)?)"), words(subject))
    return float(found[1]) if found else default


def amounts(text):
    return {
        resource: int(amount) for amount, resource in re.findall(r"(\d+) (food|timber|metal|money)\b(?! armour)", text)
    }


def change(arena):
    return {resource: amount - 100 for resource, amount in arena.view.stores.items() if amount != 100}


def use_once(subject, *foes):
    """One shot, cast or use on the first of these enemies, each given with its column."""
    arena = Arena(*PROBES)
    if subject.type != "spell":
        placed = arena.put(subject.id, (20, 8 if subject.type == "trap" else 7))
    arena.start()
    arena.state.lives = 10
    stood = [arena.stand(id, x, still=False) for id, x in foes]
    cell = (20, 8) if aimed(subject.doings()) else None
    if subject.type == "spell":
        arena.cast(subject.id, cell)
    elif subject.type == "temple":
        arena.do(UseAbility(placed.id, cell))
    else:
        arena.wait(0.05)
    return arena, stood


@each_of("defender", "trap", "spell", "temple", lacking="soldiers")
def test_one_use_does_what_the_text_says(subject):
    arena, (foe,) = use_once(subject, ("dummy", 20))
    text = words(subject)
    hits = number(subject, r"# [a-z ]*hits\b", 1) if re.search(r"\bhits?[,. ]", text) else 0
    assert lost(foe) == hits * number(subject, "power #", 1)
    assert arena.view.enemy(foe.id).slowed == number(subject, "by #% for")
    assert 10 - foe.step == min(10, number(subject, "back # cell"))
    assert arena.view.lives - 10 == number(subject, "restores #")
    assert len(arena.view.hand) == number(subject, "draw #")
    paid = amounts(text.split(":")[0]) if text.startswith("pay") else {}
    gained = amounts(text) if text.startswith("gain") else {}
    assert change(arena) == gained | {resource: -amount for resource, amount in paid.items()}
    assert bool(arena.view.statuses) == ("faster for" in text)


@pytest.mark.parametrize(
    "subject", [each for each in game_content().of(SiegeCard).values() if each.hits()], ids=lambda each: each.id
)
def test_a_hit_has_the_keywords_that_the_text_gives_it_and_no_others(subject):
    keywords = {span.text.lower() for span in subject.text(game_content()) if span.keyword}
    keywords &= set(words(subject).split(" hit")[0].replace(":", " ").split())
    plain_damage = lost(use_once(subject, ("dummy", 20))[1][0])
    runs = {probe.id: use_once(subject, (probe.id, 20)) for probe in PROBES}
    foes = {id: foe for id, (_, (foe,)) in runs.items()}
    shown = {
        "heavy": foes["heavy"].armour.layers[0].pieces < 999,
        "piercing": lost(foes["piercing"]) > 0,
        "cursed": any(mark.kind == "curse" for hurt in runs["cursed"][0].seen(Hurt) for mark in hurt.marks),
        "electric": lost(foes["electric"]) > 0,
        "water": foes["water"].armour.body == 0,
        "fire": lost(foes["fire"]) == 2 * plain_damage,
    }
    expected = keywords & set(shown) - ({"piercing"} if "heavy" in keywords else set())
    assert {word for word in shown if shown[word]} == expected


@each_of("spell", "temple")
def test_a_blast_has_the_radius_that_the_text_says(subject):
    columns = range(12, 28)
    _, foes = use_once(subject, *(("dummy", x) for x in columns))
    radius = number(subject, "radius #", -1)
    assert [x for x, foe in zip(columns, foes, strict=True) if lost(foe)] == [
        x for x in columns if abs(x - 20) <= radius
    ]


@each_of("defender", having="soldiers")
def test_a_defender_sends_the_soldiers_that_the_text_says(subject):
    arena = Arena()
    arena.put(subject.id, (20, 7))
    arena.start()
    arena.wait(2)
    out = [game_content()[each.look.id].name.lower() for each in arena.view.guards()]
    assert words(subject).startswith(f"sends {len(out)} × {out[0]} to hold")


@each_of("defender", having="attack")
def test_a_defender_fires_as_far_as_often_and_at_as_many_as_the_text_says(subject):
    arena = Arena()
    arena.put(subject.id, (20, 7))
    assert arena.view.workforce.needed == number(subject, "needs #")
    arena.start()
    foes = {arena.stand("dummy", x).id: x for x in range(12, 28) for _ in range(3)}
    arena.wait(number(subject, "every # s") * 5)
    shots = arena.seen(Fired)
    assert len(shots) == 5 * number(subject, "# enemies at once", 1)
    assert foes[shots[0].target] == max(x for x in range(28) if within((x, 8), (20, 7), number(subject, "range #")))
    assert shots[0].radius == number(subject, "radius #")


@each_of("trap")
def test_a_trap_springs_and_is_restocked_as_the_text_says(subject):
    arena = Arena(POST)
    trap = arena.put(subject.id, (20, 8))
    arena.start()
    uses = number(subject, "# times a day")
    for shot in range(int(uses) + 2):
        foe = arena.stand("post", 20)
        arena.wait(number(subject, "every # s"))
        assert trap.tally.shots == min(uses, shot + 1)
        del arena.state.foes[foe.id]
        arena.world.step_off(foe)
    arena.sleep()
    assert (trap.left, arena.events[-1].restocking) == (uses, amounts(words(subject).split("restocks")[1]))


def test_the_bounty_hunter_is_paid_for_each_kill():
    hunter = game_content()["bounty_hunter"]
    assert change(use_once(hunter, ("walker", 20))[0]) == amounts(words(hunter)) != {}


def test_rally_makes_defenders_faster_for_a_while():
    rally, arena = game_content()["rally"], Arena()
    arena.put("tower", (20, 7))
    arena.start()
    foe = arena.stand("dummy", 20)
    arena.cast("rally")
    arena.wait(seconds := number(rally, "for # s"))
    assert lost(foe) == (hastened := seconds * (1 + number(rally, "#%") / 100))
    arena.wait(10)
    assert lost(foe) == hastened + 10


def test_mend_repairs_and_restocks():
    arena = Arena()
    tower, trap = arena.put("tower", (20, 7)), arena.put("snare", (20, 8))
    tower.armour.body = trap.left = 0
    arena.cast("mend")
    assert (tower.armour.body, trap.left) == (3, 3)


@each_of("town", "temple")
def test_a_town_or_temple_gives_the_workers_income_and_offers_that_the_text_says(subject):
    arena = Arena()
    before = arena.view.income
    arena.put(subject.id, (20, 3))
    gains = {each: amount - before[each] for each, amount in arena.view.income.items() if amount != before[each]}
    assert gains == amounts("".join(re.findall(r"\d+ \w+ a day", words(subject))))
    assert arena.view.workforce.total == 4 + number(subject, r"\+# worker")
    arena.start()
    arena.sleep()
    assert len(arena.view.offer) == 5 + number(subject, r"\+# card")


@each_of("influence", "town")
def test_influence_reaches_as_far_as_the_text_says(subject):
    arena = Arena()
    assert min(x for x, y in arena.view.influence if y == 4) == 13
    arena.put(subject.id, None if "all your" in words(subject) else (13, 4))
    reach = number(subject, "influence (?:widens by )?#")
    assert 13 - min(x for x, y in arena.view.influence if y == 4) == int(reach)


@each_of("gatherer")
def test_a_gatherer_brings_in_what_the_text_says(subject):
    resource = re.search(r"loads of (\w+)", words(subject))[1]
    arena = Arena(card("heap", "resource", resource=resource, richness=1))
    arena.put(subject.id, (20, 3))
    arena.put("heap", (20 + int(number(subject, "within #")), 3))
    arena.start()
    arena.wait(60)
    assert [each.resource for each in arena.seen(Delivered)] == [resource] * int(number(subject, "up to #"))


@each_of("resource")
def test_a_deposit_holds_and_yields_what_the_text_says(subject):
    ((resource, amount),) = amounts(words(subject)).items()
    arena = Arena(card("hut", "gatherer", resource=resource, loads=6))
    deposit = arena.put(subject.id, (21, 3))
    arena.put("hut", (20, 3))
    arena.start()
    arena.wait(40)
    arena.sleep()
    load = number(subject, "# a load")
    assert [each.amount for each in arena.seen(Delivered)] == [load] * 6
    assert deposit.left == amount - 6 * load + number(subject, "regrows #")


@each_of("training")
def test_training_raises_those_that_the_text_names(subject):
    arena = Arena()
    pupils = [("tower", (20, 7)), ("snare", (20, 8)), ("cottage", (21, 7)), ("tower", (20, 6)), ("snare", (22, 8))]
    placed = [arena.put(id, cell) for id, cell in [*pupils, ("tower", (26, 3)), ("cottage", (22, 7))]]
    text = words(subject).split(".")[0].replace("defender", "defender trap").replace("building", "defender town")
    named = [each for each in placed if arena.world.cards[each.card].type in text]
    arena.put(subject.id, named[0].cell)
    arena.start()
    arena.wait(30)
    expected = [each.id for each in named if within(each.cell, named[0].cell, number(subject, "within #"))]
    assert {each.id: each.level - 1 for each in placed if each.level > 1} == dict.fromkeys(
        expected, number(subject, "#")
    )


@each_of("pillage")
def test_a_pillage_site_gives_enemies_what_the_text_says(subject):
    arena = Arena()
    arena.put(subject.id, (14, 6))
    arena.start("walker")
    arena.wait(9)
    (foe,) = arena.state.foes.values()
    gains, drops = words(subject).split("each drops")
    adjectives = {"melts": "meltable", "conducts": "conductive"}
    worn = [f"{layer.pieces} {adjectives.get(layer.types[0], layer.types[0])}" for layer in foe.armour.layers]
    assert worn == re.findall(r"(\d+ \w+) armour", gains)
    assert (foe.armour.body - 1, foe.speed / 5 - 100) == (number(subject, "# body"), number(subject, "#% speed"))
    assert (foe.treasure, foe.xp) == (amounts(drops), number(subject, "# xp"))


@each_of("enemy_building")
def test_an_enemy_building_sends_what_the_text_says(subject):
    arena = Arena()
    arena.put(subject.id, (14, 3))
    arena.start()
    arena.wait(0.05 + max(each.tick for each in arena.state.arrivals[1:]) / 20)
    sent = [game_content()[each.enemy] for each in arena.seen(Spawned)]
    assert f"sends {len(sent)} × {sent[0].name.lower()} a day" in words(subject)
    assert {foe.xp - sent[0].xp for foe in arena.state.foes.values()} == {number(subject, "# xp")}


@each_of("crossroads")
def test_a_crossroads_forks_the_road_and_treats_passers_as_the_text_says(subject):
    arena = Arena()
    arena.put(subject.id, (13, 8))
    branches = arena.view.road.branches
    assert [each.rejoins - each.leaves for each in branches] == [number(subject, "about #")] * int(
        number(subject, "in #") - 1
    )
    arena.world.roller = LoadedDice("good")
    arena.start("walker")
    arena.wait(4)
    assert arena.view.enemy(arena.view.crowd().ids[0]).slowed == number(subject, "by #%")
    assert change(arena) == amounts(words(subject))


@pytest.mark.parametrize("subject", game_content().of(Enemy).values(), ids=lambda each: each.id)
def test_an_enemy_walks_strikes_and_dies_as_the_text_says(subject):
    arena = Arena(DOOM, KEEP)
    arena.put("keep", (20, 7))
    arena.start(subject.id)
    arena.wait(19 / number(subject, "speed #") - 0.2)
    assert not arena.seen(GotThrough)
    arena.wait(0.4)
    assert [each.lives for each in arena.seen(GotThrough) if each.enemy == subject.id] == [
        number(subject, "takes #", 1)
    ]
    struck = arena.seen(BuildingHurt) or [each for each in arena.seen(StatusGained) if each.id in arena.state.placed]
    assert bool(struck) == ("strikes" in words(subject))
    arena = Arena(DOOM, KEEP)
    arena.start()
    arena.stand(subject.id, 15)
    arena.cast("doom", (15, 8))
    assert (len(arena.seen(Killed)), len(arena.state.foes)) == (1, number(subject, "leaves #"))
    assert change(arena) == amounts(words(subject).partition("drops")[2])
