"""Before a campaign: the size of the world and the difficulty, beside the very world that they make."""

from typing import Any, cast

from msgspec.structs import replace

from godot import Button, Control, InputEvent, exposed, signal
from scenes.content.shelf import shelf
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.map.badges import Badges
from scenes.kingdom.map.signs import names
from scenes.kingdom.map.world_map import WorldMap
from scenes.title.title import Title
from scenes.ui.choices import Choices
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import empty, make, write
from scenes.ui.rules_text import RulesText
from shrinehold.campaign.game import Campaign
from shrinehold.content.wording import bold, phrase
from shrinehold.core.language import later, tr
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.definitions.terms import KingdomDifficulty
from shrinehold.kingdom.map.geography import GLOBE_SIZES, SMALL_SIZES
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.launch.flags import fresh_seed
from shrinehold.siege.definitions.difficulties import Difficulty

SIZES = {
    SMALL_SIZES[0]: (later("Island"), later("{tiles} tiles: a campaign for one evening.")),
    SMALL_SIZES[1]: (
        later("Continent"),
        later("{tiles} tiles: more room to grow before the rivals are at your gates."),
    ),
    GLOBE_SIZES[0]: (
        later("Globe"),
        later("{tiles} tiles that wrap from east to west. Hold them all for the greater victory."),
    ),
}
PANEL = 430


@exposed
class Lobby(Control):
    started = signal(setup=object)
    closed = signal()

    def _ready(self) -> None:
        offered = KingdomSetup.of(cast(Title, self.get_parent()).setup)
        difficulty = offered.difficulty if offered.difficulty in shelf.content.of(Difficulty) else "normal"
        self.setup = KingdomSetup(seed=offered.seed, difficulty=difficulty, ties=offered.ties)
        begin: Button = self.get_node("%Begin")
        begin.pressed.connect(lambda: self.started.emit(self.setup))
        begin.grab_focus(True)
        self.get_node("%Back").connect("pressed", lambda: self.closed.emit())
        self.get_node("%Reroll").connect("pressed", lambda: self._choose(seed=fresh_seed()))
        self._choose()
        self.resized.connect(self._frame)

    def _input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self.closed.emit()

    def _choose(self, **fields: Any) -> None:
        content, setup = shelf.content, replace(self.setup, **fields)
        self.setup, view, size = setup, Campaign.start(content, setup).kingdom_view(), setup.size or SMALL_SIZES[0]
        sizes: Choices = self.get_node("%Sizes")
        difficulties: Choices = self.get_node("%Difficulties")
        terms: RulesText = self.get_node("%Terms")
        # The smallest is left unsaid, so that this is the game which the same seed gives on the command line.
        sizes.offer(
            {each: tr(name) for each, (name, _) in SIZES.items()},
            size,
            lambda size: self._choose(size=None if size == SMALL_SIZES[0] else size),
        )
        by_waves = sorted(content.of(Difficulty).values(), key=lambda each: each.waves)
        difficulties.offer(
            {each.id: tr(each.name) for each in by_waves}, setup.difficulty, lambda id: self._choose(difficulty=id)
        )
        meant = next(
            (each for each in content.of(KingdomDifficulty).values() if each.difficulty == setup.difficulty), None
        )
        terms.write(meant.text(content) if meant else "")
        write(self, "%SizeNote", tr(SIZES[size][1], tiles=len(view.world.land)))
        write(self, "%Seed", tr("Seed {seed}", seed=setup.seed))
        realms = view.realms()
        rivals = [(realm, content.of(Rival)[realm.rival]) for realm in realms if realm.rival]
        facts = [
            Fact(
                arms_of(realm.realm).crest,
                phrase(
                    "{realm} ({title}). {flavour}",
                    realm=bold(realm.name),
                    title=tr(rival.title),
                    flavour=tr(rival.flavour),
                ),
            )
            for realm, rival in rivals
        ]
        list_facts(self.get_node("%Rivals"), facts)
        empty(self.get_node("%Globe"))
        self.map = make(WorldMap, "kingdom/map/world_map")
        self.get_node("%Globe").add_child(self.map)
        self.map.open(view.world, setup.seed)
        self.map.present(view.state.owners, view.state.buildings)
        badges: Badges = self.get_node("%Badges")
        badges.open(self.map)
        badges.badges = list(names(realms))
        self._frame()

    def _frame(self) -> None:
        self.map.fit(self.get_viewport_rect().grow_individual(-PANEL, -20, -20, -20))
        self.map.camera.show_all()
        self.map.camera.spins = True
