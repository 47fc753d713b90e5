from shrinehold.siege.examples.armour import Given, Step, Then, run
from tests.siege.arena import Arena, card, enemy

CONTENT = Arena(
    enemy("knight", armour=[{"types": ["metal"], "pieces": 2}], body=4),
    card("sparks", "spell", effects=[{"do": "hit", "element": "electric", "times": 3}]),
).world.content


def test_a_real_card_hits_a_real_enemy():
    then = run(Given(enemy="knight"), [Step(card="sparks"), Step(card="tower")], CONTENT)
    assert then == Then(alive=True, pieces=(1,), body=1, blessed=(False,))


def test_what_is_given_beside_an_enemy_replaces_its_own():
    assert run(Given(enemy="knight", armour=()), [Step(card="tower")], CONTENT).body == 3


def test_a_step_does_one_thing_and_its_card_must_hit():
    assert [len(list(step.problems(CONTENT))) for step in (Step(), Step(wait=1, card="tower"), Step(wait=0))] == [
        1,
        1,
        0,
    ]
    assert "never hits" in next(iter(Step(card="cottage").problems(CONTENT))).message
