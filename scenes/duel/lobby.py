"""Where the player chooses a hero, a deck, an opponent and a board."""

from functools import partial
from typing import cast

from msgspec.structs import replace

from godot import Button, Control, InputEvent, Vector2, exposed, signal
from scenes.content.shelf import shelf
from scenes.duel.board.slabs import SLAB, Slabs
from scenes.duel.briefing import OPPONENTS
from scenes.duel.decks import hero_list
from scenes.duel.decks.builder import Builder
from scenes.duel.decks.profile_file import open_profile
from scenes.duel.decks.stepper import Stepper
from scenes.title.title import Title
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import dismiss, make
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr
from shrinehold.core.setup import HUMAN
from shrinehold.duel.definitions.boards import Board
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.opening import board_for, heroes_for
from shrinehold.duel.profile import MAX_DECKS
from shrinehold.duel.setup import DuelSetup


@exposed
class Lobby(Control):
    started = signal(setup=object)
    closed = signal()

    def _ready(self) -> None:
        self.profile = open_profile()
        self.builder: Builder | None = None
        given = DuelSetup.of(cast(Title, self.get_parent()).setup)
        self.setup = DuelSetup(seed=given.seed, opponent=given.opponent, size=given.size, board=given.board)
        self._ids = (given.hero or self.profile.record.last_hero, given.rival)
        for name, stepped in (
            ("Deck", self._deck),
            ("Opponent", self._opponent),
            ("Rival", self._rival),
            ("Board", self._board),
        ):
            self.stepper(name).stepped.connect(stepped)
        self.button("Begin").pressed.connect(lambda: self.started.emit(self._chosen()))
        self.button("Back").pressed.connect(lambda: self.closed.emit())
        self.button("Edit").pressed.connect(partial(self._build, fresh=False))
        self.button("New").pressed.connect(partial(self._build, fresh=True))
        on_hover(self.get_node("%Facts"), lambda: Tip(tr(self.hero.name), glossed=self.hero.text(shelf.content)))
        on_hover(self.get_node("%Map"), self._about_board)
        self.button("Begin").grab_focus(True)
        self._edition = -1

    def _process(self, delta: float) -> None:
        if self._edition != shelf.edition:
            self._edition = shelf.edition
            self._take_up_content()
            self._refresh()

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.closed.emit()

    def button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button

    def stepper(self, name: str) -> Stepper:
        stepper: Stepper = self.get_node(f"%{name}")
        return stepper

    @property
    def hero(self) -> Hero:
        return self._heroes.get(self._ids[0] or "") or next(iter(self._heroes.values()))

    def _take_up_content(self) -> None:
        self._heroes = shelf.content.of(Hero)
        boards = sorted(shelf.content.of(Board).values(), key=lambda board: board.size)
        sizes = sorted({board.size for board in boards})
        self._boards: list[tuple[int, Board | None]] = [(size, None) for size in sizes]
        self._boards += [(board.size, board) for board in boards]
        hero_list.list_heroes(self.get_node("%Heroes"), self.profile, self.hero, self._hero)

    def _refresh(self) -> None:
        hero, content, setup = self.hero, shelf.content, self.setup
        career, deck = self.profile.career(hero), self.profile.deck(hero, content)
        own = [each.name for each in career.decks]
        self.stepper("Deck").present(
            [tr("Starter deck"), *own], own.index(career.chosen) + 1 if career.chosen in own else 0
        )
        self.stepper("Opponent").present(
            [tr(each) for each in OPPONENTS.values()], list(OPPONENTS).index(setup.opponent)
        )
        rivals = [f"{tr(each.name)}, {tr(each.title)}" for each in self._heroes.values()]
        rival = list(self._heroes).index(self._ids[1] or "") + 1 if self._ids[1] in self._heroes else 0
        self.stepper("Rival").present([tr("Any other hero"), *rivals], rival)
        self._show_board()
        hero_list.describe(self, self.profile, hero)
        faults = hero.deck_faults(deck.cards, content, self.profile.level(hero, content))
        self.button("Begin").disabled = bool(faults)
        self.button("New").disabled = len(own) >= MAX_DECKS
        self.button("Edit").disabled = len(own) >= MAX_DECKS and career.chosen not in own
        warnings = [*faults[:1], *filter(None, [self.profile.trouble])]
        list_facts(self.get_node("%Faults"), [Fact("warning", each) for each in warnings])

    def _show_board(self) -> None:
        chosen = [(size, board and board.id) for size, board in self._boards]
        named = shelf.content.of(Board).get(self.setup.board or "")
        wanted = (named.size, named.id) if named else (self.setup.size, None)
        index = chosen.index(wanted) if wanted in chosen else 0
        size, id = chosen[index]
        self.setup = replace(self.setup, size=size, board=id)
        names = [f"{tr(board.name) if board else tr('Any board')}, {size}×{size}" for size, board in self._boards]
        self.stepper("Board").present(names, index)
        slabs: Slabs = self.get_node("%Slabs")
        place: Control = self.get_node("%Map")
        slabs.lay(size, board_for(shelf.content, self.setup).tiles(shelf.content))
        slabs.scale = Vector2.ONE * place.custom_minimum_size.x / (SLAB.x * size)

    def _about_board(self) -> Tip:
        board = board_for(shelf.content, self.setup)
        return Tip(tr(board.name), (Fact(None, board.text(shelf.content)),), flavour=tr(board.flavour))

    def _chosen(self) -> DuelSetup:
        """A bot is as far on as the player. A friend plays with the deck that is chosen for their hero."""
        content, hero = shelf.content, self.hero
        setup = replace(self.setup, hero=hero.id, rival=self._ids[1] if self._ids[1] in self._heroes else None)
        rival = heroes_for(content, setup)[1]
        theirs = rival.deck_at(self.profile.level(hero, content), content)
        if setup.opponent == HUMAN and not rival.deck_faults(kept := self.profile.deck(rival, content).cards, content):
            theirs = kept
        return replace(setup, rival=rival.id, deck=self.profile.deck(hero, content).cards, rival_deck=theirs)

    def _hero(self, id: str) -> None:
        self._ids = (id, self._ids[1])
        self._refresh()

    def _deck(self, index: int) -> None:
        self.profile.choose(self.hero, self.profile.career(self.hero).decks[index - 1].name if index else None)
        self._refresh()

    def _opponent(self, index: int) -> None:
        self.setup = replace(self.setup, opponent=list(OPPONENTS)[index])
        self._refresh()

    def _rival(self, index: int) -> None:
        self._ids = (self._ids[0], list(self._heroes)[index - 1] if index else None)
        self._refresh()

    def _board(self, index: int) -> None:
        size, board = self._boards[index]
        self.setup = replace(self.setup, size=size, board=board.id if board else None)
        self._refresh()

    def _build(self, fresh: bool) -> None:
        self.builder = builder = make(Builder, "duel/decks/builder")
        self.add_child(builder)
        builder.open(self.profile, self.hero, fresh)
        builder.closed.connect(self._built)
        self.get_node("%Page").set("visible", False)

    def _built(self) -> None:
        if self.builder:
            dismiss(self.builder)
        self.builder = None
        self.get_node("%Page").set("visible", True)
        self.button("Edit").grab_focus(True)
        self._refresh()
