"""The part of the lobby that sets up one duel: the opponent, its hero and deck, and the board."""

from msgspec.structs import replace

from godot import Control, VBoxContainer, Vector2, exposed, signal
from scenes.content.shelf import shelf
from scenes.duel.board.slabs import SLAB, Slabs
from scenes.duel.briefing import OPPONENTS
from scenes.duel.decks.stepper import Stepper
from scenes.ui.line import Fact
from scenes.ui.nodes import write
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr
from shrinehold.core.setup import HUMAN
from shrinehold.duel.definitions.boards import Board
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.opening import board_for
from shrinehold.duel.profile import Deck, Profile, xp_of
from shrinehold.duel.setup import DuelSetup


@exposed
class MatchOptions(VBoxContainer):
    changed = signal()

    def open(self, given: DuelSetup, profile: Profile) -> None:
        self._profile = profile
        self._setup = DuelSetup(
            seed=given.seed, opponent=given.opponent, size=given.size, board=given.board, rival=given.rival
        )
        self._deck_names: dict[str, str] = {}  # By hero: the deck that the second player has stepped to.
        steps = {"Opponent": self._opponent, "Rival": self._rival, "RivalDeck": self._deck, "Board": self._board}
        for name, step in steps.items():
            self.stepper(name).stepped.connect(step)
            self.stepper(name).stepped.connect(lambda _: self.changed.emit())
        on_hover(self.get_node("%Map"), self._about_board)

    def stepper(self, name: str) -> Stepper:
        stepper: Stepper = self.get_node(f"%{name}")
        return stepper

    def setup_for(self, hero: Hero) -> DuelSetup:
        """A bot is as far on as the player. A rival who is not named is left to the seed, also in a rematch."""
        content, friend = shelf.content, self._friend
        setup = replace(self._setup, hero=hero.id, deck=self._profile.deck(hero, content).cards)
        if friend:
            return replace(setup, rival=friend.id, rival_deck=self._deck_of(friend).cards)
        return replace(setup, rival_level=self._profile.level(hero, content))

    def faults(self) -> list[str]:
        """Of the second player's deck."""
        if not (friend := self._friend):
            return []
        level = self._profile.level(friend, shelf.content)
        found = friend.deck_faults(self._deck_of(friend).cards, shelf.content, level)
        return [tr("Player 2: {fault}", fault=each) for each in found]

    def refresh(self) -> None:
        content, heroes = shelf.content, shelf.content.of(Hero)
        if self._setup.rival not in heroes:
            self._setup = replace(self._setup, rival=None)
        opponent, friend, rivals = self._setup.opponent, self._friend, self._rivals()
        self.stepper("Opponent").present([tr(each) for each in OPPONENTS.values()], list(OPPONENTS).index(opponent))
        names = [f"{tr(heroes[id].name)}, {tr(heroes[id].title)}" if id else tr("Any other hero") for id in rivals]
        self.stepper("Rival").present(names, rivals.index(friend.id if friend else self._setup.rival))
        self.get_node("%DeckRow").set("visible", friend is not None)
        if friend:
            decks = self._profile.decks(friend, content)
            self.stepper("RivalDeck").present([each.name for each in decks], decks.index(self._deck_of(friend)))
        xp = {outcome: xp_of(outcome, opponent, content) for outcome in ("win", "loss")} if not friend else {}
        write(self, "%Xp", tr("A win gives {win} XP, and a loss {loss}.", **xp) if xp else "")
        self._show_board()

    @property
    def _friend(self) -> Hero | None:
        """The second player's hero, if two people play."""
        heroes = shelf.content.of(Hero)
        named = heroes.get(self._setup.rival or "") or list(heroes.values())[1]
        return named if self._setup.opponent == HUMAN else None

    def _rivals(self) -> list[str | None]:
        return [*([] if self._friend else [None]), *shelf.content.of(Hero)]

    def _deck_of(self, hero: Hero) -> Deck:
        named = (
            each for each in self._profile.decks(hero, shelf.content) if each.name == self._deck_names.get(hero.id)
        )
        return next(named, None) or self._profile.deck(hero, shelf.content)

    def _boards(self) -> list[tuple[int, Board | None]]:
        boards = sorted(shelf.content.of(Board).values(), key=lambda board: board.size)
        return [
            *((size, None) for size in sorted({each.size for each in boards})),
            *((each.size, each) for each in boards),
        ]

    def _show_board(self) -> None:
        boards = self._boards()
        named = shelf.content.of(Board).get(self._setup.board or "")
        wanted = (named.size, named) if named else (self._setup.size, None)
        index = next((index for index, each in enumerate(boards) if each == wanted), 0)
        self._board(index)
        names = [f"{tr(board.name) if board else tr('Any board')}, {size}×{size}" for size, board in boards]
        self.stepper("Board").present(names, index)
        slabs: Slabs = self.get_node("%Slabs")
        place: Control = self.get_node("%Map")
        size = boards[index][0]
        slabs.lay(size, board_for(shelf.content, self._setup).tiles(shelf.content))
        slabs.scale = Vector2.ONE * place.custom_minimum_size.x / (SLAB.x * size)

    def _about_board(self) -> Tip:
        board = board_for(shelf.content, self._setup)
        return Tip(tr(board.name), (Fact(None, board.text(shelf.content)),), flavour=tr(board.flavour))

    def _opponent(self, index: int) -> None:
        self._setup = replace(self._setup, opponent=list(OPPONENTS)[index])

    def _rival(self, index: int) -> None:
        self._setup = replace(self._setup, rival=self._rivals()[index])

    def _deck(self, index: int) -> None:
        if friend := self._friend:
            self._deck_names[friend.id] = self._profile.decks(friend, shelf.content)[index].name

    def _board(self, index: int) -> None:
        size, board = self._boards()[index]
        self._setup = replace(self._setup, size=size, board=board.id if board else None)
