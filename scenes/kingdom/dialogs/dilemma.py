"""What the game stops to tell or ask: an event, or how a raid is to be met."""

from collections.abc import Sequence
from functools import partial

from godot import InputEvent, Texture2D, TextureRect, exposed
from scenes.kingdom.dialogs.defences import defences
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.face import Likeness, show_faces
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.primer import stakes
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import recruit_faces, saying
from scenes.ui.cutouts import emblem, window
from scenes.ui.nodes import write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import on_hover, plain_tip
from shrinehold.content.definition import Text
from shrinehold.core.game import Action
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Defend
from shrinehold.kingdom.definitions.incidents import Incident
from shrinehold.kingdom.views.sights import EventSight, RaidSight

PICTURE_WIDTH = 240


@exposed
class Dilemma(Sheet):
    optional = False
    telling = False  # There is nothing to choose.

    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        self.button("Peek").pressed.connect(self.hide)
        event = tr("Event"), tr("Every few rounds, something befalls your realm.")
        on_hover(self.get_node("%Frame"), partial(plain_tip, *event))
        on_hover(self.get_node("%Effects"), lambda: plain_tip(self._title, self._effects))

    def tell(self, incident: Incident, about: str) -> None:
        self._put_event(incident, about, [])

    def ask_about(self, event: EventSight) -> None:
        choices = [
            Terms(
                place,
                each.label,
                partial(self._answer, each.option.action),
                text=each.text,
                price=each.option.price,
                refusal=each.option.refusal,
            )
            for place, each in enumerate(event.choices)
        ]
        self._put_event(event.incident, event.about, choices, event.realm)

    def ask_how_to_meet(self, raid: RaidSight) -> None:
        view, target = self.seat.view, raid.raid.target
        tile = view.world.land[target].name
        story = tr("{raiders}, at the gates of {tile}. How will you meet them?", raiders=raid.name, tile=tile)
        choices = defences(raid, lambda way: self._answer(Defend(way)))
        if sure := raid.foregone:
            told = tr("They stand no chance. Win at once, with no battle.")
            overrun = Terms(
                "overrun", tr("Scatter them"), partial(self._answer, sure.action), icon("tick", 44), told, chosen=True
            )
            choices = [overrun, *(each._replace(chosen=False) for each in choices)]
        raiders = recruit_faces(raid.raid.band.recruits, 1)
        self._put(tr("Raid on {tile}", tile=tile), story, stakes(view, raid.raid), choices, raiders=raiders)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        for number, choice in enumerate(self._choices if self.visible and self.settled else (), 1):
            if event.is_action_pressed(f"choose_{number}") and choice.take:
                self.get_viewport().set_input_as_handled()
                choice.take()

    def _put_event(self, incident: Incident, about: str, choices: Sequence[Terms], sender: int | None = None) -> None:
        effects = incident.told(self.seat.view.content, about or None)
        self._put(tr(incident.name), tr(incident.flavour), effects, choices, picture=window(incident.id, PICTURE_WIDTH))
        if sender is not None:
            realm = self.seat.survey.realms[sender]
            hero: TextureRect = self.get_node("%Sender")
            hero.texture = emblem(realm.hero, 110, 1)
            write(self, "%SenderName", realm.name)
            write(self, "%Said", saying(realm, incident.envoy or ""))
            self.get_node("%Court").set("visible", True)

    def _put(
        self,
        title: str,
        story: str,
        effects: Text,
        choices: Sequence[Terms],
        picture: Texture2D | None = None,
        raiders: Sequence[Likeness] = (),
    ) -> None:
        self._title, self._effects, self._choices, self.telling = title, effects, choices, not choices
        frame: TextureRect = self.get_node("%Picture")
        frame.texture = picture
        self.get_node("%Court").set("visible", False)
        self.get_node("%Frame").set("visible", picture is not None)
        self.get_node("%Faces").set("visible", bool(raiders))
        show_faces(self.get_node("%Faces"), raiders, 48, 560)
        write(self, "%Story", story)
        self.note("%Effects", effects)
        show_offers(self.get_node("%Choices"), choices, self.seat.view.stores, 44)
        self.button("Done").visible, self.button("Peek").visible = self.telling, not self.telling
        self.get_node("%Purse").set("modulate", "transparent" if self.telling else "white")  # They are not yet counted.
        self.unfold(title, danger=bool(raiders), focus=self.button("Done" if self.telling else "Peek"))

    def _answer(self, action: Action) -> None:
        self.hide()
        if not self.seat.do(action):
            self.show()
