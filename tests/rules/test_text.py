import pytest

from shrinehold.content.definition import plain
from shrinehold.content.glossary import meanings
from tests.rules.duels import content_with, spell


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("{do: hit, to: {who: enemies, lowest: health}}", "Deal 1 to the enemy with the least hearts."),
        ("{do: hit, to: {who: enemies, random: true}, repeat: 3}", "Deal 1 to a random enemy, 3 times."),
        ("{do: hit, to: {who: enemies, tag: cursed, within: 2}}", "Deal 1 to cursed enemies within 2."),
        ("{do: hit, to: {who: enemies, not: {has: flight}}}", "Deal 1 to all enemies without Flight."),
        ("{do: hit, to: rival, power: {count: friends, times: 2}}", "Deal 2 damage per friend to the rival."),
        ("{do: hit, to: rival, power: {roll: [1, 4]}}", "Deal 1 to 4 damage to the rival."),
        ("{do: destroy, to: {who: enemies, stat: attack, at_most: 1}}", "Destroy all enemies with at most 1 attack."),
        ("{do: draw, if: {count: enemies, at_least: 3}}", "If there are at least 3 enemies, draw a card."),
        ("{do: draw, if: {not: {who: friends}}}", "If there is no friend, draw a card."),
        ("{do: draw, if: {who: rival, hero: true}}", "If the rival is a hero, draw a card."),
        ("{do: draw, type: spell, if: {chance: 25}}", "25% chance to draw a spell card."),
        ("{do: apply, status: web, to: enemies, for: 2}", "Give all enemies Web for 2 rounds."),
        ("{do: remove, which: harmful, to: allies}", "Remove every ailment from your allies."),
    ],
)
def test_an_effect_reads_as_a_sentence(effect, text):
    content = content_with(spell(effect))
    assert plain(content["odd"].text(content)) == text


def test_a_status_explains_itself_wherever_it_is_named_even_in_its_own_text():
    rot = "triggers: [{when: death, effects: [{do: apply, status: rot, to: {who: others, within: 1}}]}]"
    content = content_with("keywords: [rot]", rot=rot)
    assert meanings(content["odd"].gifts(content)) == {"Rot": "On death: give others within 1 Rot."}
