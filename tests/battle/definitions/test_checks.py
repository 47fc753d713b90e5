"""What makes no sense in a battle gets one message, at the key that is at fault."""

import pytest

from tests.authoring import mistakes, write_mod

GEAR = "equipment: [{id: x, name: X, slot: charm, %s}]"
SKILL = "skills: [{patch: smite, %s}]"

CASES = [
    (GEAR % "keywords: [flyng]", "flyng", "flying"),
    (GEAR % "triggers: [{when: draw, effects: [{do: cleanse}]}]", "draw", "when"),
    (GEAR % "triggers: [{when: turn_end, effects: [{do: heal, amount: 1}]}]", "{do: heal", "no other party"),
    (GEAR % "triggers: [{when: death, of: target, effects: [{do: cleanse}]}]", "target", "never fire"),
    (GEAR % "auras: [{if: {by: fier}, adds: {guard: 1}}]", "fier", "fire"),
    (GEAR % "auras: [{if: {chance: 5}, adds: {guard: 1}}]", "5", "chance"),
    (SKILL % "effects: [{do: damage, amount: 1, to: hexes}]", "hexes", "done to units"),
    (SKILL % "effects: [{do: heal, amount: 1, to: fallen}]", "fallen", "revive"),
    (SKILL % "effects: [{do: damage, amount: that_much}]", "that_much", "trigger"),
    (SKILL % "effects: [{do: set_ground, ground: wods}]", "wods", "woods"),
    (SKILL % "only: {random: true}", "true", "random"),
    (SKILL % "target: self, shape: cone", "cone", "direction"),
    ("horoscopes: [{patch: the_hare, omens: [{skills: frots, gives: {damage: 1}}]}]", "frots", "frost"),
    ("terrains: [{patch: mountain, ground: rock}]", "rock", "walk on"),
    ("terrains: [{id: x, name: X, floor: loam}]", "loam", "only a look"),
    ("grounds: [{id: x, name: X, overlay: true, cost: 0}]", "true", "overlay"),
    ("terrains: [{patch: marsh, swaps: {water: sand}}]", "sand", "cannot stand for"),
    ("terrains: [{patch: marsh, structures: [harpy]}]", "harpy", "no structure"),
    ("battlefields: [{id: x, name: X, rows: [AAAAAAAAAAAAZ, DDDDDDDDDDDD]}]", "AAA", "the letter `Z`"),
    ("battlefields: [{id: x, name: X, rows: [AAAAAAAAAAAA, kkkkkkkkkkkkk, DDDDDDDDDDDD]}]", "DDD", "no walk"),
    ("monsters: [{patch: harpy, boss: {phases: [{name: A, moves: [gore]}]}}]", "gore", "cannot be announced"),
    ("battle_side_goals: [{patch: open_the_chest, lays: rock}]", "rock", "no overlay"),
]


@pytest.mark.parametrize(("text", "fault", "said"), CASES)
def test_a_mistake_gets_one_placed_message(tmp_path, text, fault, said):
    (found,) = mistakes(write_mod(tmp_path / "mod", {"a.yaml": text}))
    assert (found.severity, found.line, found.column) == ("error", 1, text.index(fault) + 1)
    assert said in f"{found.message} {found.hint}"
