"""The battle's horoscope: its constellation, and what it changes on both sides."""

from collections.abc import Sequence

from godot import Color, Control, Label, PanelContainer, TextureRect, Vector2, exposed
from scenes.battle.words import omen_fact
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact, list_facts
from scenes.ui.palette import MUTED, PAPER, colour
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.battle.definitions.horoscopes import Horoscope, Omen
from shrinehold.core.dice import Dice
from shrinehold.core.language import tr

FEW_OMENS = 3
EDGES = 10


@exposed
class HoroscopePanel(PanelContainer):
    _horoscope: Horoscope | None = None
    _wordy = False

    def _ready(self) -> None:
        self._sky: Control = self.get_node("%Sky")
        self._sky.draw.connect(self._draw_sky)
        on_hover(self, self._tip)

    def present(self, horoscope: Horoscope | None, omens: Sequence[Omen] | None = None, *, brief: bool = False) -> None:
        """With `omens` it lists only those, and its tooltip has all.

        A `brief` one leaves its constellation out when its omens need the room.
        """
        changed, self._horoscope = horoscope != self._horoscope, horoscope
        self.visible = horoscope is not None
        if horoscope and changed:
            facts = [*map(omen_fact, horoscope.omens if omens is None else omens)]
            label: Label = self.get_node("%Name")
            picture: TextureRect = self.get_node("%Emblem")
            label.text, picture.texture = tr(horoscope.name), emblem(horoscope.id, 46)
            list_facts(self.get_node("%Omens"), facts or [Fact("star", tr("It touches nobody here."))])
            self._wordy = len(facts) > FEW_OMENS
            self.get_node("%Well").set("visible", not (brief and self._wordy))
            self._sky.queue_redraw()

    def fold_within(self, height: float, *, fighting: bool) -> None:
        """With too little room, or many omens during a fight, it shows only its name. Its tooltip tells the rest."""
        band: Control = self.get_node("%Band")
        body: Control = self.get_node("Rows/Margin")
        fits = band.size.y + body.get_combined_minimum_size().y + EDGES <= height
        body.visible = fits and not (fighting and self._wordy)

    def _tip(self) -> Tip | None:
        if not self._horoscope:
            return None
        about = Fact("star", tr("It holds for both sides, until the battle ends."))
        return Tip(tr(self._horoscope.name), (about, *map(omen_fact, self._horoscope.omens)), tr("Horoscope"))

    def _draw_sky(self) -> None:
        """One that names no stars gets some from its id."""
        if not self._horoscope:
            return
        sky, dice = self._sky, Dice.seeded(self._horoscope.id)
        for ring in range(8):
            sky.draw_set_transform(sky.size / 2, 0, Vector2(2.6, 1))
            sky.draw_circle(Vector2.ZERO, sky.size.y * (0.56 - ring * 0.06), colour("curse", 0.07))
        sky.draw_set_transform(Vector2.ZERO)
        for _ in range(22):
            sky.draw_circle(Vector2(dice.below(101), dice.below(101)) * sky.size / 100, 0.8, Color(PAPER, 0.5))
        points = [(each.x, each.y) for each in self._horoscope.stars] or [
            (x, dice.below(101)) for x in range(0, 101, 25)
        ]
        stars = [sky.size * (Vector2(0.12, 0.08) + Vector2(x * 0.76, y * 0.84) / 100) for x, y in points]
        if len(stars) > 1:
            sky.draw_polyline(stars, MUTED, 1, True)
        for star in stars:
            rays = [star + Vector2(0, -1.8 if turn % 2 else -6).rotated(turn * 0.7854) for turn in range(8)]
            sky.draw_colored_polygon(rays, colour("blessed"))
