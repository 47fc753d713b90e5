"""What a gauntlet offers to choose from: cards, relics or rivals."""

from collections.abc import Callable

from godot import Control, Node, TextureRect, Vector2
from scenes.duel import drawing, tips
from scenes.duel.board.slabs import SLAB, Slabs
from scenes.duel.gauntlet.road import CUNNING
from scenes.duel.hud.pips import Pips
from scenes.duel.offer_card import OfferCard
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import make, write
from scenes.ui.pictures import texture_of
from scenes.ui.tooltip import Tip, glossed, on_hover
from shrinehold.art import Picture
from shrinehold.content.definition import Definition
from shrinehold.core.language import tr
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.gauntlet import Rival
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.fates import unchanged
from shrinehold.duel.gauntlet.view import GauntletView

LARGE, MOST_LARGE = 1.38, 3  # A few cards are shown larger.


def show_offer(row: Node, view: GauntletView, offer: Definition, take: Callable[[], object]) -> Control:
    scene = "gauntlet/rival" if isinstance(offer, Rival) else "gauntlet/prize"
    row.add_child(shown := make(Control, "duel/offer_card" if isinstance(offer, DuelCard) else f"duel/{scene}"))
    shown.connect("pressed", take)
    if isinstance(shown, OfferCard) and isinstance(offer, DuelCard):
        shown.present(offer, view.content, LARGE if len(view.offers) <= MOST_LARGE else 1)
        held = view.deck.count(offer.id)
        shown.note(tr("{n} in your deck", n=held) if held else "")
    elif isinstance(offer, Rival):
        _show_rival(shown, view, offer)
    else:
        _show_head(shown, offer, drawing.picture_of(offer.address))
        text = offer.text(view.content)
        list_facts(shown.get_node("%Facts"), [Fact(None, text), *glossed(text)])
        on_hover(shown, lambda: tips.relic_tip(offer, view.content))
    return shown


def _show_head(shown: Control, offer: Definition, picture: Picture) -> None:
    figure: TextureRect = shown.get_node("%Picture")
    figure.texture = texture_of(picture, figure.custom_minimum_size.y)
    write(shown, "%Name", tr(offer.name))
    # A button does not grow with what it holds.
    rows: Control = shown.get_node("Rows")
    least, margins = shown.custom_minimum_size, Vector2(0, rows.offset_top - rows.offset_bottom)
    rows.minimum_size_changed.connect(
        lambda: shown.set_custom_minimum_size(least.max(rows.get_combined_minimum_size() + margins))
    )
    write(shown, "%Flavour", offer.flavour and tr(offer.flavour))


def _show_rival(shown: Control, view: GauntletView, rival: Rival) -> None:
    content = view.content
    hero, board = content.of(Hero)[rival.hero], rival.board
    _show_head(shown, rival, drawing.figure(rival.address, 1, "east"))
    write(shown, "%Title", tr("Plays as the {title}", title=tr(hero.title)))
    hearts: Pips = shown.get_node("%Hearts")
    hearts.show_hearts(unchanged(view.hearts_of(rival)))
    rules = [Fact("danger", view.rules_of(rival)), *[Fact("eye", tr(CUNNING))] * view.road[view.stage].cunning]
    list_facts(shown.get_node("%Facts"), [*rules, *glossed(rival.text(content))])
    slabs: Slabs = shown.get_node("%Slabs")
    place: Control = shown.get_node("%Map")
    slabs.lay(board.size, board.tiles(content))
    slabs.scale = Vector2.ONE * place.custom_minimum_size.x / (SLAB.x * board.size)
    facts = (*rules, *tips.hero_facts(hero, content))
    on_hover(shown, lambda: Tip(tr(rival.name), facts))
