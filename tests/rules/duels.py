"""The shared language is tested in the duel, which is the mode with the fewest rules of its own."""

import msgspec
from ruamel.yaml import YAML

from shrinehold.content.checking.parts import problems_within
from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content
from tests.duel.table import CONTENT, Table

_yaml = YAML(typ="safe")


def defined(kind, text, id="odd"):
    return msgspec.convert({"id": id, "name": id.title(), **_yaml.load("{" + text + "}")}, KINDS[kind])


def content_with(card=None, **statuses):
    """The card is `odd`. It is a summon with three hearts and a weapon, unless it says that it is a spell."""
    added = [defined("duel_statuses", text, id) for id, text in statuses.items()]
    if card:
        body = card if "type:" in card else f"type: summon, hearts: [red, red, red], weapon: {{attack: 1}}, {card}"
        added.append(defined("duel_cards", body))
    return Content([*CONTENT, *added])


def table_with(card=None, **statuses):
    content = content_with(card, **statuses)
    assert [each for one in content if one.address not in CONTENT for each in problems_within(one, content)] == []
    return Table(content=content)


def spell(effects, aim=None):
    return f"type: spell, effects: [{effects}]" + (f", aim: {{at: {aim}}}" if aim else "")
