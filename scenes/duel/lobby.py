"""Where the player chooses a hero, and then one duel, a gauntlet or a puzzle."""

from functools import partial
from typing import cast

from godot import Button, Control, InputEvent, exposed, signal
from scenes.career.run_options import RunOptions
from scenes.content.shelf import shelf
from scenes.duel import briefing
from scenes.duel.decks import hero_list
from scenes.duel.decks.builder import Builder
from scenes.duel.decks.profile_file import open_profile
from scenes.duel.decks.stepper import Stepper
from scenes.duel.match_options import MatchOptions
from scenes.duel.puzzles.puzzle_list import progress
from scenes.title.title import Title
from scenes.ui.line import Fact, list_facts
from scenes.ui.page import open_page
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr
from shrinehold.core.setup import HUMAN
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.profile import MAX_DECKS
from shrinehold.duel.setup import DuelSetup

BOTS = [name for name in briefing.OPPONENTS if name != HUMAN]


@exposed
class Lobby(Control):
    started = signal(setup=object)
    closed = signal()

    def _ready(self) -> None:
        self.profile = open_profile()
        self.page: Control | None = None  # The deck builder, or the list of puzzles.
        given = DuelSetup.of(cast(Title, self.get_parent()).setup)
        self._seed, self._gauntlet = given.seed, given.gauntlet
        self._hero_id = given.hero or self.profile.record.last_hero
        self.deck: Stepper = self.get_node("%Deck")
        self.skill: Stepper = self.get_node("%Skill")
        self._bot = given.opponent if given.opponent in BOTS else DuelSetup().opponent
        self.skill.stepped.connect(self._choose_bot)
        self.match_options: MatchOptions = self.get_node("%MatchOptions")
        self.run_options: RunOptions = self.get_node("%RunOptions")
        self.match_options.open(given, self.profile)
        self.match_options.changed.connect(self._refresh)
        self.run_options.show_mode("duel")
        self.run_options.started.connect(lambda setup: self.started.emit(setup))
        self.deck.stepped.connect(self._choose_deck)
        self.button("Single").pressed.connect(partial(self._choose_game, gauntlet=False))
        self.button("Gauntlet").pressed.connect(partial(self._choose_game, gauntlet=True))
        self.button("Puzzles").pressed.connect(self._list_puzzles)
        self.button("Begin").pressed.connect(lambda: self.started.emit(self._chosen()))
        self.button("Back").pressed.connect(lambda: self.closed.emit())
        self.button("Edit").pressed.connect(partial(self._build, fresh=False))
        self.button("New").pressed.connect(partial(self._build, fresh=True))
        on_hover(self.get_node("%Facts"), lambda: Tip(tr(self.hero.name), glossed=self.hero.text(shelf.content)))
        self.button("Begin").grab_focus(True)
        self._edition = -1

    def _process(self, delta: float) -> None:
        if self._edition != shelf.edition:
            self._edition = shelf.edition
            hero_list.list_heroes(self.get_node("%Heroes"), self.profile, self.hero, self._choose_hero)
            self.button("Puzzles").text = progress()
            self._refresh()

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.closed.emit()

    def button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button

    @property
    def hero(self) -> Hero:
        heroes = shelf.content.of(Hero)
        return heroes.get(self._hero_id or "") or next(iter(heroes.values()))

    def _refresh(self) -> None:
        hero, content, gauntlet = self.hero, shelf.content, self._gauntlet
        own, decks = self.profile.career(hero).decks, self.profile.decks(hero, content)
        deck = self.profile.deck(hero, content)
        self.deck.present([each.name for each in decks], decks.index(deck))
        hero_list.describe(self, self.profile, hero, deck=None if gauntlet else deck)
        self.match_options.refresh()
        self.skill.present([tr(briefing.OPPONENTS[each]) for each in BOTS], BOTS.index(self._bot))
        list_facts(self.get_node("%Pitch"), briefing.gauntlet_rules())
        for name, shown in (("%Run", gauntlet), ("%MatchOptions", not gauntlet), ("%Decks", not gauntlet)):
            self.get_node(name).set("visible", shown)
        self.button("Single").button_pressed, self.button("Gauntlet").button_pressed = not gauntlet, gauntlet
        faults = [
            *hero.deck_faults(deck.cards, content, self.profile.level(hero, content)),
            *self.match_options.faults(),
        ]
        faults = [] if gauntlet else faults
        self.button("Begin").text = tr("Begin the draft") if gauntlet else tr("Begin the duel")
        self.button("Begin").disabled = bool(faults)
        self.button("New").disabled = len(own) >= MAX_DECKS
        self.button("Edit").disabled = len(own) >= MAX_DECKS and deck not in own
        warnings = [*faults[:1], *filter(None, [self.profile.trouble])]
        list_facts(self.get_node("%Faults"), [Fact("warning", each) for each in warnings])

    def _chosen(self) -> DuelSetup:
        if self._gauntlet:
            setup = DuelSetup(seed=self._seed, hero=self.hero.id, opponent=self._bot, gauntlet=True)
            return self.run_options.applied(setup)
        return self.match_options.setup_for(self.hero)

    def _choose_game(self, gauntlet: bool) -> None:
        self._gauntlet = gauntlet
        self._refresh()

    def _choose_bot(self, index: int) -> None:
        self._bot = BOTS[index]
        self._refresh()

    def _choose_hero(self, id: str) -> None:
        self._hero_id = id
        self._refresh()

    def _choose_deck(self, index: int) -> None:
        self.profile.choose(self.hero, self.profile.decks(self.hero, shelf.content)[index].name if index else None)
        self._refresh()

    def _build(self, fresh: bool) -> None:
        cast(Builder, self._turn_to("duel/decks/builder", "Edit")).open(self.profile, self.hero, fresh)

    def _list_puzzles(self) -> None:
        self._turn_to("duel/puzzles/puzzle_list", "Puzzles").connect("started", lambda setup: self.started.emit(setup))

    def _turn_to(self, scene: str, opener: str) -> Control:
        def back() -> None:
            self.page = None
            self.get_node("%Page").set("visible", True)
            self.button(opener).grab_focus(True)
            self._refresh()

        self.page = open_page(self, scene, back)
        self.get_node("%Page").set("visible", False)
        return self.page
