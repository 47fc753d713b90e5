"""Scenarios in the order in which a player meets them."""

from collections.abc import Container
from typing import NamedTuple

from shrinehold.content.library import Content
from shrinehold.scenario.scenarios import Scenario


class Chapter(NamedTuple):
    scenario: Scenario
    number: int  # In its story, from 1.
    length: int  # Of its story.
    open: bool


def chapters(content: Content, won: Container[str]) -> list[Chapter]:
    """Story by story. One that two stories lead to is listed with the first, and opened by either.

    A tutorial that is no part of a story has a list of its own.
    """
    every = content.of(Scenario)
    later = {each.next for each in every.values()}
    opened = {each.next for each in every.values() if each.id in won}
    left, listed = dict(every), []
    for first in (id for id, each in every.items() if id not in later and (each.next or not each.is_tutorial)):
        story, id = [], first
        while id in left:
            story.append(left.pop(id))
            id = story[-1].next or ""
        for number, each in enumerate(story, 1):
            listed.append(Chapter(each, number, len(story), number == 1 or each.id in opened or each.id in won))
    return listed


def tutorials(content: Content) -> list[Scenario]:
    return [each for each in content.of(Scenario).values() if each.is_tutorial]
