"""Sets a duel up: the board, the heroes and their first hands."""

from shrinehold.content.known import look_up
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.game import BadSetup
from shrinehold.duel import hearts
from shrinehold.duel.board import tiles
from shrinehold.duel.definitions.boards import Board
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.definitions.scenarios import DuelScenario, DuelSeat
from shrinehold.duel.definitions.terms import SIZES
from shrinehold.duel.play import staging, turns
from shrinehold.duel.play.summoning import embody
from shrinehold.duel.rulebook import DuelBook
from shrinehold.duel.setup import DuelSetup
from shrinehold.duel.state import Entity, Side, State
from shrinehold.duel.world import DuelWorld
from shrinehold.scenario.scenarios import book_for, named

UNSCRIPTED = DuelScenario(id="none", name="None")


def open_duel(content: Content, setup: DuelSetup) -> DuelWorld:
    """Raises BadSetup."""
    book = book_for(DuelBook, content, setup)
    scenario = book.scenario or UNSCRIPTED
    board, heroes, seats = board_for(content, setup), heroes_for(content, setup), (scenario.player, scenario.rival)
    if misplaced := next(scenario.misplaced(board.size), None):
        raise BadSetup(misplaced.message)
    first = 0 if scenario.puzzle else first_seat(setup)
    sides = [deal(book, heroes[seat], _deck(content, setup, seat, heroes[seat]), seat != first) for seat in (0, 1)]
    for side, staged in zip(sides, seats, strict=True):
        side.may_mulligan &= not (book.scenario or setup.give)
        _stage_cards(side, staged, scenario)
    sides[0].gifts = tuple(look_up("duel card", id, content.of(DuelCard)).id for id in setup.give)
    sides[0].hand += sides[0].gifts
    starts = scenario.starts(board.size)
    entities = [staging.pose(embody(heroes[seat], seat, starts[seat]), seats[seat]) for seat in (0, 1)]
    entities[1].hearts = hearts.scaled(entities[1].hearts, setup.strength)
    world = lay_out(book, board, entities, sides, setup.seed, first)
    world.state.turn = 2 * (scenario.round - 1)
    staging.place_units(world, scenario.units)
    commence(world, scenario)
    return world


def deal(book: DuelBook, hero: Hero, cards: tuple[str, ...], second: bool) -> Side:
    """From a deck that has been shuffled."""
    in_hand = book.rules.second_hand if second else book.rules.first_hand
    side = Side(hero=hero.id, hand=cards[:in_hand], deck=cards[in_hand:], signature=hero.signature)
    side.may_mulligan = book.rules.mulligan
    return side


def lay_out(book: DuelBook, board: Board, heroes: list[Entity], sides: list[Side], seed: int, first: int) -> DuelWorld:
    laid, dice = tuple(board.tiles(book.content)), Dice.seeded(seed, "duel").state
    return DuelWorld(
        book, State(size=board.size, tiles=laid, entities=heroes, sides=(sides[0], sides[1]), seat=first, dice=dice)
    )


def commence(world: DuelWorld, scenario: DuelScenario = UNSCRIPTED) -> None:
    """The heroes arrive, and the first turn begins. A puzzle is in the middle of one already."""
    state = world.state
    for hero in () if scenario.puzzle else state.entities[:2]:
        world.announce("arrival", hero)
    if scenario.start:
        scenario.begin(world)
    if scenario.puzzle:
        for side, staged in zip(state.sides, (scenario.player, scenario.rival), strict=True):
            usual = min(world.book.rules.most_mana, state.round)
            side.mana = side.max_mana = usual if staged.mana is None else staged.mana
        tiles.mark(world)
    else:
        turns.begin(world)
    world.look_again()
    world.news.clear()


def first_seat(setup: DuelSetup) -> int:
    return Dice.seeded(setup.seed, "first").below(2) if setup.first is None else setup.first


def board_for(content: Content, setup: DuelSetup) -> Board:
    if setup.scenario and (own := named(content, setup.scenario, DuelScenario).board):
        return own
    if setup.size not in (None, *SIZES):
        raise BadSetup(f"a duel's board is 7 or 9 cells a side, not {setup.size}")
    if setup.board is not None:
        board = look_up("board", setup.board, content.of(Board))
        if setup.size not in (None, board.size):
            raise BadSetup(f"the board {board.id!r} is {board.size} cells a side, not {setup.size}")
        return board
    sizes = {board.size for board in content.of(Board).values()}
    size = setup.size or min(sizes, default=SIZES[0])  # Mods may leave no small board.
    if size not in sizes:
        raise BadSetup(f"there is no board of size {size}")
    boards = [board for board in content.of(Board).values() if board.size == size]
    return Dice.seeded(setup.seed, "board").pick(boards)


def heroes_for(content: Content, setup: DuelSetup) -> tuple[Hero, Hero]:
    """One that is drawn from the seed is not the same as the other."""
    heroes = content.of(Hero)
    drawn = [
        id for id in Dice.seeded(setup.seed, "heroes").shuffled(list(heroes)) if id not in (setup.hero, setup.rival)
    ]
    first, second = (drawn.pop() if id is None else id for id in (setup.hero, setup.rival))
    return look_up("hero", first, heroes), look_up("hero", second, heroes)


def _deck(content: Content, setup: DuelSetup, seat: int, hero: Hero) -> tuple[str, ...]:
    deck = (setup.deck, setup.rival_deck)[seat]
    if faults := deck and hero.deck_faults(deck, content):
        raise BadSetup(f"{hero.name}'s deck is not allowed. {' '.join(faults)}")
    if seat == 0:
        deck = (deck or hero.deck) + tuple(
            look_up("duel card", id, content.of(DuelCard)).id for id in setup.extra_cards
        )
    elif not deck:
        deck = hero.deck_at(setup.rival_level, content) if setup.rival_level > 1 else hero.deck
    return tuple(Dice.seeded(setup.seed, "deck", seat).shuffled(deck))  # So one swapped card shifts no other.


def _stage_cards(side: Side, staged: DuelSeat, scenario: DuelScenario) -> None:
    cards, in_hand = side.hand + side.deck, len(side.hand)
    if staged.deck is not None or scenario.puzzle:
        cards, side.signature = staged.deck or (), None
    if staged.hand is not None or scenario.puzzle:
        side.hand, side.deck = staged.hand or (), cards
    else:
        side.hand, side.deck = cards[:in_hand], cards[in_hand:]
