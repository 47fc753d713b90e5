"""Before a campaign: the realm, the size of the world and the difficulty, round the very world that they make."""

from functools import partial
from typing import Any, cast

from msgspec.structs import replace

from godot import Button, Control, InputEvent, TextureRect, Vector2, exposed, signal
from scenes.career.run_options import RunOptions
from scenes.content.shelf import shelf
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.map.badges import Badges
from scenes.kingdom.map.signs import features, names
from scenes.kingdom.map.world_map import WorldMap
from scenes.kingdom.parts.face import Likeness, show_faces
from scenes.kingdom.realm_button import RealmButton
from scenes.kingdom.seat import Survey
from scenes.kingdom.words import hero_face, name_of, realm_tip, recruit_faces
from scenes.title.title import Title
from scenes.ui.choices import Choices
from scenes.ui.cutouts import emblem, portrait
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import empty, fill, make, write
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import on_hover, plain_tip
from shrinehold.campaign.game import Campaign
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
        later("{tiles} tiles round a planet, with more rivals. Hold them all for the greater victory."),
    ),
}
PANELS = (392, 20, 376, 20)  # What they cover at the left, the top, the right and the foot.


@exposed
class Lobby(Control):
    started = signal(setup=object)
    closed = signal()

    def _ready(self) -> None:
        self.options: RunOptions = self.get_node("%RunOptions")
        self.options.show_mode("kingdom")
        self.options.started.connect(lambda setup: self.started.emit(setup))
        self.options.changed.connect(self._choose)
        offered = KingdomSetup.of(cast(Title, self.get_parent()).setup)
        difficulty = offered.difficulty if offered.difficulty in shelf.content.of(Difficulty) else "normal"
        realms = [id for id in shelf.content.of(Rival) if id not in self.options.locked]
        realm = offered.realm if offered.realm in realms else next(iter(realms), None)
        self.setup = KingdomSetup(seed=offered.seed, difficulty=difficulty, ties=offered.ties, realm=realm)
        begin: Button = self.get_node("%Begin")
        begin.pressed.connect(lambda: self.started.emit(self.setup))
        begin.grab_focus(True)
        self.get_node("%Back").connect("pressed", lambda: self.closed.emit())
        self.get_node("%Reroll").connect("pressed", lambda: self._choose(seed=fresh_seed()))
        on_hover(self.get_node("%Terms"), lambda: self._terms)
        self._choose()
        self.resized.connect(self._frame)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self.closed.emit()

    def _choose(self, **fields: Any) -> None:
        self.setup = self.options.applied(replace(self.setup, **fields))
        survey = Survey(Campaign.start(shelf.content, self.setup).kingdom_view())
        self._show_realm(survey)
        self._show_terms(survey)
        self._show_world(survey)

    def _show_realm(self, survey: Survey) -> None:
        content, options = shelf.content, self.options
        realms = sorted(content.of(Rival).values(), key=lambda each: each.id in options.locked)
        for button, each in fill(self.get_node("%Realms"), RealmButton, "kingdom/realm_button", realms):
            closed = options.how_to_open(each.id) if each.id in options.locked else None
            button.present(each, each.id == self.setup.realm, closed, lambda id: self._choose(realm=id))
        realm, hero = content.of(Rival)[self.setup.realm or realms[0].id], survey.hero.hero
        figure: TextureRect = self.get_node("%Hero")
        figure.texture = emblem(hero, 104)
        write(self, "%Name", tr(realm.name))
        write(self, "%Calling", tr("{title}, led by {hero}", title=tr(realm.title), hero=name_of(hero)))
        write(self, "%Flavour", tr(realm.flavour))
        list_facts(self.get_node("%Rule"), [Fact(emblem(realm.id, 20), realm.does(content))])
        founders = recruit_faces([each.recruit for each in survey.units], 0)
        show_faces(self.get_node("%Founders"), [hero_face(hero, 0), *founders], 48, 330)

    def _show_terms(self, survey: Survey) -> None:
        content, setup, size = shelf.content, self.setup, self.setup.size or SMALL_SIZES[0]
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
        self._terms = plain_tip(tr(meant.name), meant.text(content)) if meant else None
        terms.write((tr(meant.flavour) or meant.text(content)) if meant else "")
        write(self, "%SizeNote", tr(SIZES[size][1], tiles=len(survey.view.world.land)))
        write(self, "%Seed", tr("Seed {seed}", seed=setup.seed))
        rivals = [
            Likeness(portrait(each.hero, 1, 48), partial(realm_tip, each), badge=arms_of(each.realm).crest)
            for each in survey.realms[1:]
        ]
        show_faces(self.get_node("%Rivals"), rivals, 48, 310)

    def _show_world(self, survey: Survey) -> None:
        view = survey.view
        empty(self.get_node("%Globe"))
        self.map = make(WorldMap, "kingdom/map/world_map")
        self.get_node("%Globe").add_child(self.map)
        self.map.open(view.world, self.setup.seed)
        self.map.reshape(view.world, features(survey))
        self.map.present(view.state.owners, view.state.buildings)
        badges: Badges = self.get_node("%Badges")
        badges.open(self.map)
        badges.badges = list(names(survey.realms))
        self._frame()

    def _frame(self) -> None:
        camera, home = self.map.camera, self.map.places.of(self.map.world.capitals[0])
        self.map.fit(self.get_viewport_rect().grow_individual(*(-each for each in PANELS)))
        camera.show_all()
        if self.map.world.wraps:
            camera.jump(Vector2(home.x, (home.y + camera.centre.y) / 2))
        camera.spins = True
