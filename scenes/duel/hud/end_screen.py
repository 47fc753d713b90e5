"""The end of a duel: the hero's XP, the end screen, and the ways on to the deck builder and to another duel."""

from typing import cast

from msgspec.structs import replace

from godot import Button
from scenes.career.current import anew
from scenes.content.shelf import shelf
from scenes.duel import briefing
from scenes.duel.decks.builder import Builder
from scenes.duel.decks.profile_file import open_profile
from scenes.duel.hud.experience import Experience
from scenes.duel.hud.hud import Hud
from scenes.duel.hud.story import puzzle_tale, tale
from scenes.modes import ModeScreen
from scenes.settings.applying import make_room
from scenes.ui.nodes import make
from scenes.ui.ways import Way
from shrinehold.core.language import tr
from shrinehold.core.setup import HUMAN
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.definitions.scenarios import DuelScenario
from shrinehold.duel.game import Duel
from shrinehold.duel.profile import Advance
from shrinehold.launch.flags import fresh_seed
from shrinehold.scenario.progress import scenario_of


def puzzle_of(game: Duel) -> DuelScenario | None:
    scenario = scenario_of(game)
    return scenario if isinstance(scenario, DuelScenario) and scenario.puzzle else None


class EndScreen:
    def __init__(self, screen: ModeScreen, hud: Hud, game: Duel, watching: bool) -> None:
        self._screen, self._hud, self._game, self._watching = screen, hud, game, watching
        setup = game.setup
        self._hero = game.content.of(Hero)[game.view(0).own.hero]
        self._own = not (watching or setup.scenario or screen.in_campaign)
        # Only a person's own duel against a bot gives XP. No other reads the profile unasked.
        self._profile = open_profile() if self._own and not (setup.opponent == HUMAN or setup.give) else None
        self._advance: Advance | None = None
        self._edited = False

    @property
    def level(self) -> int | None:
        return self._profile.level(self._hero, shelf.content) if self._profile else None

    def earn(self) -> None:
        """Call as soon as the duel is over, so that a player who quits at once loses nothing."""
        game = self._game
        if self._profile and game.outcome and game.ending != "conceded":
            self._advance = self._profile.earn(self._hero, game.outcome, shelf.content, game.setup.opponent)

    def present(self) -> None:
        screen, ending, setup, view = self._screen, self._hud.ending, self._game.setup, self._game.view(0)
        ways = [
            *[Way("Again", tr("Play again"), self._play_again)] * (not screen.in_campaign),
            *[Way("Decks", tr("Deck builder"), self._build)] * self._own,
            Way("Leave", tr("Back to the kingdom") if screen.in_campaign else tr("Title screen"), screen.left.emit),
        ]
        trouble = self._profile.trouble if self._profile else None
        if self._advance or trouble:
            ending.extras.add_child(experience := make(Experience, "duel/hud/experience"))
            experience.present(view, self._advance, trouble)
        if puzzle_of(self._game):
            if not self._watching:
                ending.extras.add_child(button := make(Button, "duel/puzzles/all_puzzles"))
                button.pressed.connect(lambda: self._hud.puzzle.listed.emit())
            ending.tell(puzzle_tale(view), ways)
        else:
            shared = setup.opponent == HUMAN and not self._watching
            ending.tell(tale(view, setup.seed, briefing.setting(view, setup), shared), ways)

    def _build(self) -> None:
        self._edited = True
        builder = cast(Builder, self._hud.turn_to("duel/decks/builder", self._built))
        make_room(builder)
        builder.open(open_profile(), self._hero, fresh=False)

    def _built(self) -> None:
        content, again = shelf.content, self._hud.ending.button("Again")
        again.disabled = bool(self._hero.deck_faults(open_profile().deck(self._hero, content).cards, content))
        again.text = tr("Finish the deck to play") if again.disabled else tr("Play again")
        self._hud.ending.button("Decks" if again.disabled else "Again").grab_focus(True)

    def _play_again(self) -> None:
        """With the deck as it now is. A rival or a board that was left to the seed is drawn anew."""
        setup, content = self._game.setup, shelf.content
        if not (self._edited or (self._profile and setup.deck)):
            self._screen.restarted.emit(False)
            return
        deck = open_profile().deck(self._hero, content).cards
        deck = setup.deck if self._hero.deck_faults(deck, content) else deck
        setup = replace(setup, hero=self._hero.id, deck=deck, rival_level=self.level or setup.rival_level)
        self._screen.continued.emit(anew(setup, fresh_seed()))
