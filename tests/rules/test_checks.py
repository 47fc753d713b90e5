import pytest

from tests.authoring import text_at, the_mistake, write_mod

DRAW = "effects: [{do: draw}]"
DEEP = "{not: " * 7 + "{hero: true}" + "}" * 7
WIDE = "{who: enemies, all: [" * 4 + "{hero: true}" + "]}" * 4


@pytest.mark.parametrize(
    ("keys", "at", "says"),
    [
        ("keywords: [fligth]", "fligth", "did you mean `flight`?"),
        ("triggers: [{when: strike, effects: [{do: apply, status: squire}]}]", "squire", "not in `duel_statuses`"),
        (f"triggers: [{{when: strik, {DRAW}}}]", "strik,", "did you mean `strike`?"),
        (f"triggers: [{{when: strike, if: {{ground: water}}, {DRAW}}}]", "ground", "unknown key `ground`"),
        (f"triggers: [{{when: death, if: {{who: target}}, {DRAW}}}]", "target", "`death` has no other party"),
        ("triggers: [{when: death, effects: [{do: hit}]}]", "{do: hit}", "`death` has no other party"),
        ("triggers: [{when: death, effects: [{do: draw, cards: that_much}]}]", "that_much", "has no value here"),
        ("triggers: [{when: death, effects: [{do: draw, cards: stacks}]}]", "stacks", "inside a status"),
        ("triggers: [{when: death, effects: [{do: hit, to: source}]}]", "source", "outside a status"),
        ("triggers: [{when: death, effects: [{do: hit, to: them}]}]", "them", "no effect comes before"),
        (f"triggers: [{{when: death, of: subject, {DRAW}}}]", "subject", "can never fire"),
        (f"triggers: [{{when: kill, if: {{stat: attack, at_least: 3, at_most: 2}}, {DRAW}}}]", "2}", "can never hold"),
        (f"triggers: [{{when: kill, if: {{has: web, not: {{has: web}}}}, {DRAW}}}]", "not", "can never hold"),
        (f"triggers: [{{when: kill, if: {{stat: attack}}, {DRAW}}}]", "attack", "compared with nothing"),
        (f"triggers: [{{when: kill, if: {{by: spel}}, {DRAW}}}]", "spel", "did you mean `spell`?"),
        (f"triggers: [{{when: kill, if: {DEEP}, {DRAW}}}]", "not", "nested at most 6 deep"),
        (f"triggers: [{{when: kill, if: {WIDE}, {DRAW}}}]", "{who", "at most 3 of them"),
        ("auras: [{to: friends}]", "{to", "does nothing"),
        ("auras: [{adds: {health: 1}}]", "health", "unknown key `health`"),
        ("auras: [{adds: {attack: 1}, if: {chance: 50}}]", "50", "holds all the time"),
        ("needs: {chance: 50}", "50", "holds all the time"),
        ("effects: [{do: apply, to: self, status: web, for: 1.5}]", "1.5", "whole number"),
        ("effects: [{do: draw, cards: {times: 2}}]", "cards", "nothing to start from"),
    ],
)
def test_a_sentence_that_makes_no_sense_gets_one_message_at_its_word(keys, at, says, tmp_path):
    mistake = the_mistake(
        write_mod(tmp_path / "m", {"a.yaml": f"duel_cards: [{{id: x, name: X, type: summon, {keys}}}]"})
    )
    assert says in mistake.message and text_at(mistake).startswith(at)


def test_a_weapon_never_arrives(tmp_path):
    card = f"{{id: x, name: X, type: weapon, weapon: {{}}, triggers: [{{when: arrival, {DRAW}}}]}}"
    mistake = the_mistake(write_mod(tmp_path / "m", {"a.yaml": f"duel_cards: [{card}]"}))
    assert mistake.code == "never" and text_at(mistake).startswith("arrival")
