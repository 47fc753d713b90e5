"""What the game stops to tell or ask: an event, or how a raid is to be met."""

from collections.abc import Sequence
from functools import partial

from godot import InputEvent, exposed
from scenes.kingdom.dialogs.defences import defences
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.face import Likeness, show_faces
from scenes.kingdom.parts.offer import Terms, show_offers
from scenes.kingdom.primer import stakes
from scenes.kingdom.seat import Seat
from scenes.kingdom.words import recruit_faces
from scenes.ui.nodes import write
from scenes.ui.pictures import icon
from scenes.ui.tooltip import on_hover, plain_tip
from shrinehold.content.definition import Text
from shrinehold.content.kingdom.incidents import Incident
from shrinehold.content.wording import joined, sentence
from shrinehold.core.game import Action
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Defend
from shrinehold.kingdom.sights import EventSight, RaidSight


@exposed
class Dilemma(Sheet):
    optional = False
    telling = False  # There is nothing to choose.

    def attach(self, seat: Seat) -> None:
        super().attach(seat)
        self.button("Peek").pressed.connect(self.hide)
        on_hover(self.get_node("%Effects"), lambda: plain_tip(self._title, self._effects))

    def tell(self, incident: Incident) -> None:
        self._put_event(incident, [])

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
        self._put_event(event.incident, choices)

    def ask_how_to_meet(self, raid: RaidSight) -> None:
        view, target = self.seat.view, raid.raid.target
        tile = view.world.land[target].name
        story = tr("{raiders}, at the gates of {tile}. How will you meet them?", raiders=raid.name, tile=tile)
        choices = defences(raid, lambda way: self._answer(Defend(way)))
        self._put(
            tr("Raid on {tile}", tile=tile),
            recruit_faces(raid.raid.band.recruits, 1),
            story,
            stakes(view, raid.raid),
            choices,
            danger=True,
        )

    def _unhandled_key_input(self, event: InputEvent) -> None:
        for number, choice in enumerate(self._choices if self.visible and self.settled else (), 1):
            if event.is_action_pressed(f"choose_{number}") and choice.take:
                self.get_viewport().set_input_as_handled()
                choice.take()

    def _put_event(self, incident: Incident, choices: Sequence[Terms]) -> None:
        effects = joined(sentence(each.text(self.seat.view.content)) for each in incident.effects)
        scroll = Likeness(
            icon("tidings", 64),
            lambda: plain_tip(tr("Event"), tr("Every few rounds, something befalls your realm.")),
        )
        self._put(tr(incident.name), [scroll], tr(incident.flavour), effects, choices)

    def _put(
        self,
        title: str,
        faces: Sequence[Likeness],
        story: str,
        effects: Text,
        choices: Sequence[Terms],
        danger: bool = False,
    ) -> None:
        self._title, self._effects, self._choices, self.telling = title, effects, choices, not choices
        show_faces(self.get_node("%Faces"), faces, 48 if danger else 64, 560)
        write(self, "%Story", story)
        self.note("%Effects", effects)
        show_offers(self.get_node("%Choices"), choices, self.seat.view.stores, 44)
        self.button("Done").visible, self.button("Peek").visible = self.telling, not self.telling
        self.get_node("%Purse").set("modulate", "transparent" if self.telling else "white")  # They are not yet counted.
        self.unfold(title, danger=danger, focus=self.button("Done" if self.telling else "Peek"))

    def _answer(self, action: Action) -> None:
        self.hide()
        if not self.seat.do(action):
            self.show()
