"""Sets up one duel of a gauntlet."""

from shrinehold.duel import opening
from shrinehold.duel.definitions.gauntlet import Lasting, Relic, Rival
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.game import Duel
from shrinehold.duel.gauntlet.course import Course
from shrinehold.duel.gauntlet.state import Run
from shrinehold.duel.play import hands, staging
from shrinehold.duel.play.playing import cast
from shrinehold.duel.play.summoning import embody
from shrinehold.duel.rulebook import DuelBook
from shrinehold.duel.setup import DuelSetup


def open_fight(course: Course, run: Run, rival: Rival) -> Duel:
    content, dice, board = course.content, course.dice("fight", run.fights), rival.board
    book, first, seed = content.once(DuelBook), dice.below(2), dice.below(2**31)
    heroes = content.of(Hero)[run.hero], content.of(Hero)[rival.hero]
    sides = [
        opening.deal(book, heroes[seat], tuple(dice.shuffled(deck)), seat != first)
        for seat, deck in enumerate((run.deck, rival.deck))
    ]
    sides[0].may_mulligan &= all(each.mulligan for each in course.rungs)
    entities = [embody(heroes[seat], seat, cell) for seat, cell in enumerate(opening.UNSCRIPTED.starts(board.size))]
    entities[0].hearts, entities[1].hearts = course.own_hearts(heroes[0]), course.hearts_of(rival)
    relics: list[list[Lasting]] = [[content.of(Relic)[id] for id in run.relics], [rival, *course.relics_of(rival)]]
    for entity, side, own in zip(entities, sides, relics, strict=True):
        entity.relics = side.relics = tuple(each.address for each in own)
    world = opening.lay_out(book, board, entities, sides, seed, first)
    staging.place_units(world, rival.units)
    hands.draw(world, 1, sum(each.rival_cards for each in course.rungs))
    for entity, own in zip(entities[:2], relics, strict=True):
        for relic in own:
            cast(world, relic.start, entity, None, (relic.id,))
    world.settle()
    opening.commence(world)
    return Duel(DuelSetup(seed=seed, opponent=course.setup.opponent, hero=run.hero, rival=rival.hero), world)
