from tests.inside import in_godot


@in_godot
async def test_no_card_of_a_hand_of_any_size_hides_or_cuts_short_anothers_words(root):
    from godot import Vector2
    from scenes.content.shelf import shelf
    from scenes.settings.current import settings
    from scenes.ui.card import Cost, Face
    from scenes.ui.fan import Fan
    from shrinehold.content.definition import plain
    from shrinehold.duel.definitions.cards import DuelCard
    from shrinehold.siege.definitions.card import SiegeCard
    from tests.scenes.lettering import faults, in_sight
    from tests.scenes.player import words_in

    shelf.open(personal=False)
    settings.try_out(reduced_motion=True, animation_speed=2)
    root.add_child(fan := Fan())

    async def settle():
        fan.at_rest = False
        while not fan.at_rest or fan.get_child_count() > len(fan.cards):
            await root.get_tree().process_frame

    for kind, costs, hands in (
        (SiegeCard, 3, ((766, 7), (650, 7), (766, 12))),
        (DuelCard, 1, ((700, 5), (700, 8), (700, 10))),
    ):
        cards = list(shelf.content.of(kind).values())
        wordiest = sorted(cards, key=lambda card: -len(plain(card.face(shelf.content))))
        longest = sorted(cards, key=lambda card: -len(card.name))
        price = (Cost("money", 3),) * costs
        faces = [
            Face(str(place), named.name, None, worded.face(shelf.content), "Spell", "type_spell", "curse", price)
            for place, (named, worded) in enumerate(zip(longest[:12], wordiest, strict=False))
        ]
        for width, count in hands:
            fan.position, fan.size = Vector2(200, 500), Vector2(width, 200)
            fan.hold(faces[:count])
            await settle()
            assert not (found := list(faults(in_sight(root)))), (width, count, found)
            assert not [words for words in words_in(fan) if words.endswith("…")], (width, count)

    fan.set_process(False)
    fan.cards[1].position = fan.cards[0].position + Vector2(60, 0)
    assert any(fault.startswith("covered") for fault in faults(in_sight(root))), "the sweep sees a card that is cut off"
