"""A wide button for one choice among several: its picture, its price, what it does, and why it cannot be taken."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from godot import BoxContainer, Button, Control, MarginContainer, Node, Texture2D, TextureRect, exposed
from scenes.kingdom.parts.goods import show_price
from scenes.kingdom.parts.odds import Odds
from scenes.ui.line import Fact
from scenes.ui.nodes import fill, write
from scenes.ui.rules_text import RulesText
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.content.definition import Text
from shrinehold.kingdom.state import Goods


class Terms(NamedTuple):
    key: object  # What it is for, by which a tutorial finds it.
    name: str
    take: Callable[[], object] | None
    picture: Texture2D | None = None
    text: Text | str = ""
    price: Goods = {}
    refusal: str | None = None
    odds: int | None = None
    chosen: bool = False
    tip: Callable[[], Tip] | None = None
    terse: bool = False  # It is narrow: its price is under its name, and its refusal only under the mouse.


@exposed
class Offer(MarginContainer):
    def _ready(self) -> None:
        self.button: Button = self.get_node("%Button")
        self.button.pressed.connect(self._take)
        on_hover(self.button, self._tip)

    def present(self, terms: Terms, stores: Goods, picture_size: float) -> None:
        self.terms, self.button.button_pressed = terms, terms.chosen
        picture: TextureRect = self.get_node("%Picture")
        text: RulesText = self.get_node("%Text")
        odds: Odds = self.get_node("%Odds")
        content: Control = self.get_node("%Content")
        picture.texture, picture.visible, text.visible = terms.picture, terms.picture is not None, bool(terms.text)
        picture.custom_minimum_size.x = picture.custom_minimum_size.y = picture_size
        content.modulate.a = 0.62 if terms.refusal else 1
        self.button.mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND if terms.take else Control.CURSOR_ARROW
        head: BoxContainer = self.get_node("%Head")
        head.vertical = terms.terse
        head.add_theme_constant_override("separation", 0 if terms.terse else 4)
        text.write(terms.text)
        odds.present(None if terms.refusal else terms.odds)
        show_price(self.get_node("%Price"), terms.price, stores)
        write(self, "%Name", terms.name)
        write(self, "%Refusal", "" if terms.terse else terms.refusal or "")

    def _take(self) -> None:
        self.button.button_pressed = self.terms.chosen
        if self.terms.take:
            self.terms.take()

    def _tip(self) -> Tip | None:
        """Its own text is in sight already, so the tip has only to explain the keywords."""
        terms = self.terms
        if terms.tip:
            tip, why = terms.tip(), [Fact("lock", terms.refusal)] if terms.terse and terms.refusal else []
            return tip._replace(facts=(*why, *tip.facts))
        explains = not isinstance(terms.text, str) and any(span.term for span in terms.text)
        return plain_tip(terms.name, terms.text) if explains else None


def show_offers(parent: Node, offers: Sequence[Terms], stores: Goods, picture_size: float = 56) -> None:
    for offer, terms in fill(parent, Offer, "kingdom/parts/offer", offers):
        offer.present(terms, stores, picture_size)


def offers_in(node: Node) -> list[Offer]:
    found = node.find_children("*", "MarginContainer", True, False)
    return [each for each in found if isinstance(each, Offer) and each.is_visible_in_tree()]
