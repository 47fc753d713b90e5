"""What lasts in a siege: traits, ailments and boons."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Part, Text
from shrinehold.content.wording import phrase, sentence
from shrinehold.rules.statuses import Status
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.elements import ElementId, element_word
from shrinehold.siege.definitions.selector import SiegeSelector


class StatusLook(Part, frozen=True, kw_only=True):
    """How a fighter that has the status is drawn."""

    tint: Annotated[
        Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")] | None,
        Meta(description="A colour such as `'#9ed9ff'`, by which its figure is multiplied."),
    ] = None
    height: Annotated[int, Meta(description="How far it is lifted, in percent of a cell.", ge=0, le=100)] = 0
    size: Annotated[int, Meta(description="Its size, in percent.", ge=30, le=200)] = 100
    opacity: Annotated[int, Meta(description="How solid it is, in percent.", ge=20, le=100)] = 100
    icon: Annotated[bool, Meta(description="The status's picture is shown beside it.")] = True
    covers: Annotated[bool, Meta(description="The status's picture is drawn in place of the figure.")] = False


class SiegeStatus(Status[SiegeSelector, SiegeEffect], frozen=True, kw_only=True):
    """Something that an enemy, a soldier, a building or the shrine has, for a while or for good. One that lasts for
    so many seconds ends at nightfall."""

    namespace = "siege_statuses"
    dialect = DIALECT

    element: Annotated[ElementId | None, Meta(description="Its bearer's attacks have this element.")] = None
    look: Annotated[StatusLook, Meta(description="How it shows on a fighter.")] = StatusLook()

    def own_text(self, voice: Voice) -> Text:
        if not self.element:
            return ()
        return sentence(phrase("its attacks are {element}", element=element_word(self.element, voice)))
