from shrinehold.core import places
from tests.inside import in_godot
from tests.languages import STRETCHED, stretched_mod


def card_with(root, name, text):
    from scenes.ui.card import Card, Face
    from scenes.ui.nodes import make

    card = make(Card, "ui/card")
    root.add_child(card)
    card.present(Face("id", name, None, text, "Spell", "type_spell", "curse"))
    return card.get_node("%Name"), card.get_node("%Rules")


@in_godot
def test_an_authors_words_are_neither_markup_nor_translated_and_a_flood_of_them_is_cut_short(root):
    import godot
    from shrinehold.content.definition import Span

    french = godot.Translation()
    french.add_message("Bell", "Cloche")
    french.locale = godot.TranslationServer.get_locale()
    godot.TranslationServer.add_translation(french)
    root.auto_translate_mode = godot.Node.AUTO_TRANSLATE_MODE_ALWAYS
    name, rules = card_with(root, "Bell", (Span("[b]x[/b] [img]a"),))
    assert root.atr("Bell") == "Cloche" and name.atr(name.text) == "Bell"
    assert rules.get_parsed_text() == "[b]x[/b] [img]a"
    godot.TranslationServer.remove_translation(french)

    name, rules = card_with(root, "Very long " * 12, (Span("many words " * 60),))
    assert rules.get_parsed_text().endswith("…") and rules.get_content_height() <= rules.size.y
    assert name.size.x * name.scale.x <= 136 and name.get_theme_font_size("font_size") == 12


@in_godot
def test_the_name_and_text_of_each_of_the_games_cards_fit_whole_in_a_longer_language_too(root):
    from scenes.content.shelf import shelf
    from scenes.language import languages
    from shrinehold.content.definition import plain
    from shrinehold.core.language import tr
    from shrinehold.duel.definitions.cards import DuelCard
    from shrinehold.siege.definitions.card import SiegeCard

    assert shelf.open([stretched_mod(places.data())], personal=False)
    for language in ("en", STRETCHED):
        languages.choose(language)
        assert (tr("Siege") == "Siege") == (language == "en")
        for card in [*shelf.content.of(SiegeCard).values(), *shelf.content.of(DuelCard).values()]:
            text = card.face(shelf.content)
            name, rules = card_with(root, tr(card.name), text)
            assert rules.get_parsed_text().split() == plain(text).split()
            size = name.get_theme_font_size("font_size")
            assert name.get_theme_font("font").get_string_size(name.text, font_size=size).x <= name.size.x
