import pytest

from shrinehold.content.definition import plain
from shrinehold.content.glossary import meanings
from tests.duel.table import CONTENT
from tests.rules.duels import content_with, defined, spell


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("{do: hit, to: {who: enemies, lowest: health}}", "Deal 1 to the enemy with the fewest hearts."),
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
        ("{do: apply, status: web, to: enemies, for: 2}", "Inflict Web on all enemies for 2 rounds."),
        ("{do: apply, status: frozen, to: rival, for: 2}", "Make the rival Frozen for 2 rounds."),
        ("{do: push, to: {who: enemies, within: 1}}", "Push adjacent enemies back 1 cell."),
        ("{do: hit, to: {who: enemies, take: 2}}", "Deal 1 to the 2 oldest enemies."),
        ("{do: hit, to: {who: enemies, stat: energy, at_most: 0}}", "Deal 1 to all enemies with no energy."),
        ("{do: hit, to: {who: enemies, has: frozen}}", "Deal 1 to all Frozen enemies."),
        ("{do: hit, to: {who: enemies, beyond: 0, within: 2}}", "Deal 1 to other enemies within 2."),
        ("{do: energise, to: {who: friends, within: 2}}", "Give 1 energy to friends within 2."),
        ("{do: fly, to: hero}, {do: energise, to: them}", "Give your hero Flight and 1 energy."),
        ("{do: heal, to: hero}, {do: energise, to: them}", "Heal 1 heart of your hero. Give your hero 1 energy."),
        (
            "{do: hit, to: enemies, power: {stat: attack, of: it}}",
            "Deal damage equal to each one's attack to all enemies.",
        ),
        ("{do: remove, which: harmful, to: allies}", "Remove every ailment from your allies."),
    ],
)
def test_an_effect_reads_as_a_sentence(effect, text):
    content = content_with(spell(effect))
    assert plain(content["odd"].text(content)) == text


@pytest.mark.parametrize(
    ("trigger", "text"),
    [
        ("when: arrival, of: friends, effects: [{do: energise}]", "When a friend arrives: give it 1 energy."),
        (
            "when: arrival, of: enemies, effects: [{do: hit}, {do: draw}]",
            "When an enemy arrives: deal 1 to that enemy, draw a card.",
        ),
        (
            "when: death, of: enemies, effects: [{do: summon, card: squire, at: subject}]",
            "When an enemy dies: summon Squire where it fell.",
        ),
        ("when: damaged, if: {by: spell}, effects: [{do: draw}]", "When hurt by a spell: draw a card."),
        ("when: kill, if: {by: ability}, effects: [{do: draw}]", "On a kill with an ability: draw a card."),
        ("when: moved, if: {by: leap}, effects: [{do: draw}]", "After it moves, if the cause is a leap: draw a card."),
        ("when: kill, limit: 2, effects: [{do: draw}]", "On a kill (twice a turn): draw a card."),
        (
            "when: kill, if: {not: {by: spell}}, effects: [{do: draw}]",
            "On a kill, if the cause is not a spell: draw a card.",
        ),
        ("when: turn_end, if: {tile: nature}, effects: [{do: draw}]", "At turn end, if on a nature tile: draw a card."),
        (
            "when: turn_end, if: {lacks: stone}, effects: [{do: draw}]",
            "At turn end, if it has no stone heart: draw a card.",
        ),
        (
            "when: turn_end, effects: [{do: grant, heart: stone, to: self, only: {lacks: stone}}]",
            "At turn end: gain a stone heart if you have none.",
        ),
    ],
)
def test_a_trigger_reads_as_a_sentence(trigger, text):
    content = content_with(f"triggers: [{{{trigger}}}]")
    assert plain(content["odd"].gifts(content)) == text


def test_a_hero_is_never_called_it():
    trigger = "{when: damaged, if: {stat: health, at_most: 3}, effects: [{do: hit, to: {who: enemies, shape: row}}]}"
    assert plain(defined("duel_relics", f"triggers: [{trigger}]").text(CONTENT)).endswith(
        "When hurt, if the hero has at most 3 hearts: deal 1 to all enemies in the row of the hero."
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [("cursed", "become Cursed"), ("broken", "become Broken"), ("speed", "gain Speed"), ("omen", "gain Omen")],
)
def test_one_becomes_a_status_that_is_a_participle_and_gains_any_other(name, words):
    card = f"triggers: [{{when: arrival, effects: [{{do: apply, status: {name}, to: self}}]}}]"
    content = content_with(card, **{name: "adds: {attack: 1}"})
    assert plain(content["odd"].gifts(content)) == f"On arrival: {words}."


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("specialties/venom", "Make the target Poisoned"),
        ("ember_heart", "When a defender kills with fire:"),
        ("adder_fang", "When a defender hits with piercing damage:"),
        ("old_millstone", "When an enemy arrives: slows it by"),
        ("granary", "meltable armour"),
        ("sparkling", "conductive armour"),
        ("ice_pillar", "to their wait"),
        ("sanctuary_ward", "Make each of them Shielded"),
    ],
)
def test_the_siege_and_the_battle_read_as_plainly(address, words):
    assert words in plain(CONTENT[address].text(CONTENT))


def test_a_status_explains_itself_wherever_it_is_named_even_in_its_own_text():
    rot = "triggers: [{when: death, effects: [{do: apply, status: rot, to: {who: others, within: 1}}]}]"
    content = content_with("keywords: [rot]", rot=rot)
    assert meanings(content["odd"].gifts(content)) == {"Rot": "On death: give Rot to others within 1."}
