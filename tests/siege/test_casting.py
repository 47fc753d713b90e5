from shrinehold.siege.actions import Cast, Play, UseAbility
from tests.siege.arena import RULES, Arena, card, lost

ALTAR = card("altar", "temple", ability={"cost": {"money": 40}, "cooldown": 2, "effects": [{"do": "hit"}]})


def test_a_spell_is_kept_until_it_is_cast_once():
    arena = Arena()
    arena.state.offer = ["zap"]
    arena.do(Play("zap"))
    arena.start()
    arena.sleep()
    arena.start()
    near, far = arena.stand("dummy", 20), arena.stand("dummy", 21)
    arena.do(Cast("zap", (20, 7)))
    assert (lost(near), lost(far)) == (1, 0)
    assert arena.view.refusal(Cast("zap", (20, 8))) == "You hold no such spell."


def test_a_spell_can_be_cast_in_the_morning_by_day_and_at_dusk():
    arena = Arena(card("alms", "spell", effects=[{"do": "gain", "resources": {"food": 1}}]))
    arena.cast("alms")
    arena.start()
    arena.cast("alms")
    arena.finish_day()
    arena.cast("alms")
    assert arena.view.stores["food"] == 103


def test_a_click_that_would_throw_a_spell_away_is_refused():
    arena = Arena()
    arena.state.hand = ["zap"]
    assert arena.view.unavailable(Cast("zap")) == "There is no enemy on the road."
    arena.start()
    foe = arena.stand("dummy", 20)
    assert arena.view.refusal(Cast("zap", (25, 8))) == "No enemy is within its reach there."
    assert arena.view.preview(Cast("zap", (21, 8))).touches == (foe.id,)


def test_a_full_hand_takes_no_more_spells():
    arena = Arena()
    arena.state.hand, arena.state.offer = ["zap"] * RULES.hand_limit, ["zap"]
    assert "hand is full" in arena.view.refusal(Play("zap"))


def test_a_temples_ability_is_paid_for_at_each_use():
    arena = Arena(ALTAR)
    use = UseAbility(arena.put("altar", (20, 3)).id, (20, 8))
    arena.start()
    foe = arena.stand("dummy", 20)
    arena.do(use)
    assert arena.view.refusal(use) == "Altar is not ready yet."
    arena.wait(2)
    arena.do(use)
    arena.wait(2)
    assert (lost(foe), arena.view.refusal(use)) == (2, "You are short of 20 money.")


def test_a_temple_needs_its_workers():
    arena = Arena(ALTAR, card("fort", "defender", workers=4, attack={}))
    arena.put("fort", (20, 2))
    assert arena.view.unavailable(UseAbility(arena.put("altar", (20, 3)).id)) == "Altar has no workers."
