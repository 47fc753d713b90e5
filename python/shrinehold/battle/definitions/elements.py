"""What a skill is made of, such as fire."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Definition, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase

ElementId = Annotated[str, refers_to("battle_elements", "fire", "frost", "electric", "holy", "dark", "venom")]


class BattleElement(Definition, frozen=True, kw_only=True):
    """What a skill or an attack is made of. Omens name it, and a condition asks for it with `by`."""

    namespace = "battle_elements"
    fewest = 0

    shot: Annotated[
        Literal["arrow", "bolt", "cannonball", "curse", "fire", "frost", "lightning", "stone", "water"],
        Meta(description="What is seen to fly."),
    ] = "curse"
    impact: Annotated[
        Literal["blast", "blessing", "curse", "dust", "frost", "puff", "spark", "sparkle", "splash", "zap"],
        Meta(description="What is seen where it lands."),
    ] = "sparkle"
    sound: Annotated[Annotated[str, refers_to("sounds")] | None, Meta(description="What is heard.")] = None

    def text(self, content: Content) -> Text:
        return phrase("An element of skills and attacks. A horoscope may favour it, and a unit may resist it.")
