"""What the siege's cards, enemies and buildings say about themselves."""

from scenes.content.shelf import shelf
from scenes.siege.world.buildings import GATE, KEEP, SHRINE
from scenes.ui.card import Cost, Face
from scenes.ui.line import Fact
from scenes.ui.tooltip import Tip
from shrinehold.art import armour_style
from shrinehold.content.definition import Span, Text
from shrinehold.content.resources import RESOURCES, spell_out
from shrinehold.content.siege.card import CardType, SiegeCard
from shrinehold.content.wording import count
from shrinehold.siege.crowd import LayerLeft
from shrinehold.siege.sights import IDLE_REASONS, EnemySight, PlacedSight
from shrinehold.siege.staffing import workers_needed
from shrinehold.siege.view import SiegeView

# For each type: its frame's colour, and what the player does with it.
TYPES: dict[CardType, tuple[str, str]] = {
    "defender": ("#4a94f0", "Place it beside the road."),
    "trap": ("#d8783a", "Place it on the road."),
    "spell": ("#a060e0", "Keep it, and cast it when you like."),
    "temple": ("#e0b03c", "Build it, then pay to use its power."),
    "town": ("#48a860", "Build it for more workers."),
    "gatherer": ("#8cae3c", "Build it near a deposit."),
    "resource": ("#b88c50", "Place it near a gatherer."),
    "influence": ("#38b8c0", "Claim more land with it."),
    "training": ("#7480d8", "Play it on something that you have placed."),
    "pillage": ("#d84860", "Place it near the road, as bait."),
    "enemy_building": ("#8c4870", "Place it to draw the road, and more enemies."),
    "crossroads": ("#8c8ca4", "Place it on the road to fork it."),
}
LANDMARKS = {
    SHRINE: Tip("The shrine", (Fact("lives", "Each enemy that reaches it takes a life. At 0 the siege is lost."),)),
    KEEP: Tip("The keep", (Fact("skull", "The evil kingdom. Its army comes out at the gate."),)),
    GATE: Tip(
        "The gate",
        (Fact("skull", (Span("Enemies come out here. Cover it with "), Span("influence", True), Span("."))),),
    ),
}
MOST_LAYERS = 5


def type_name(card: SiegeCard) -> str:
    return card.type.replace("_", " ").capitalize()


def card_face(view: SiegeView, card: SiegeCard, *, free: bool, playable: bool) -> Face:
    price, stores = {} if free else card.cost, view.stores
    costs = tuple(Cost(each, price[each], price[each] > stores[each]) for each in RESOURCES if price.get(each))
    if needs := workers_needed(card):
        costs += (Cost("worker", needs, needs > view.workforce.spare),)
    art, paint = shelf.resource(card.id).window, TYPES[card.type][0]
    rules = card.face(view.content)
    return Face(card.id, card.name, art, rules, type_name(card), f"type_{card.type}", paint, costs, playable)


def card_tip(view: SiegeView, card: SiegeCard, unavailable: str | None, *more: Fact) -> Tip:
    facts = [Fact(None, card.text(view.content)), *more]
    if unavailable:
        facts.append(Fact("warning", unavailable))
    return Tip(card.name, tuple(facts), type_name(card), card.flavour, card.face(view.content))


def enemy_tip(view: SiegeView, sight: EnemySight) -> Tip:
    enemy, look = sight.enemy, sight.look
    layers = list(zip(look.layers, sight.layer_advice, strict=True))
    facts = [Fact(f"pip_{armour_style(each.types)}", (*_layer(each), *advice)) for each, advice in layers[:MOST_LAYERS]]
    if len(layers) > MOST_LAYERS:
        facts.append(Fact("armour", f"And {count(len(layers) - MOST_LAYERS, 'more layer')}."))
    facts.append(Fact("heart", f"Body {look.body}." if look.layers or look.body > 1 else "Dies of one hit."))
    if look.traits:
        facts.append(
            Fact(f"trait_{look.traits[0]}", (Span(f"{', '.join(look.traits).capitalize()}: "), *sight.trait_advice))
        )
    slowed = f", slowed by {sight.slowed}%" if sight.slowed else ""
    facts.append(Fact("slow" if slowed else "speed", f"Speed {enemy.speed:g}{slowed}."))
    if enemy.attack:
        facts.append(Fact("warning", enemy.attack.text()))
    if enemy.leaves and enemy.leaves.enemy in view.content:
        facts.append(Fact("skull", f"Leaves {enemy.leaves.count} × {view.content[enemy.leaves.enemy].name}."))
    if enemy.lives_taken > 1:
        facts.append(Fact("lives", f"Takes {enemy.lives_taken} lives."))
    if drops := spell_out(sight.treasure):
        facts.append(Fact("money", f"Drops {drops}."))
    return Tip(enemy.name, tuple(facts), f"{'Boss, ' if enemy.boss else ''}{sight.xp} XP", glossed=())


def placed_facts(sight: PlacedSight) -> list[Fact]:
    """How it stands now, which its card cannot say."""
    kind, tally, facts = sight.card.type, sight.tally, []
    if sight.idle:
        facts.append(Fact("warning", IDLE_REASONS[sight.idle]))
    if sight.cooldown or kind in ("town", "gatherer"):
        coming = f", and workers are training it by {sight.training}" if sight.training else ""
        facts.append(Fact("star", f"Level {sight.level}{coming}."))
    if kind == "defender" and sight.level > 1:
        facts.append(Fact("range", f"Now range {sight.range:.3g}, every {sight.cooldown:.2g} s."))
    if kind == "trap":
        facts.append(Fact("type_trap", f"{sight.left} of {count(sight.full, 'use')} left."))
    if kind == "resource":
        facts.append(Fact("type_resource", f"{sight.left} of {sight.full} left, {sight.richness} a load."))
    if kind == "temple":
        facts.append(Fact("cooldown", f"Each use costs {spell_out(sight.price) or 'nothing'}."))
    if sight.workers:
        facts.append(Fact("worker", f"{'Gives' if kind == 'town' else 'Needs'} {count(sight.workers, 'worker')}."))
    if sight.damaged and sight.look and sight.idle != "wrecked":
        pieces = sum(layer.pieces for layer in sight.look.layers)
        facts.append(Fact("repair", f"Damaged: {count(pieces, 'piece')} of armour and {sight.look.body} body left."))
    if tally.shots:
        wasted = f", {tally.wasted} stopped by heavy armour" if tally.wasted else ""
        facts.append(Fact("skull", f"Today: {count(tally.kills, 'kill')}, {tally.damage} damage{wasted}."))
    return facts


def placed_tip(view: SiegeView, sight: PlacedSight) -> Tip:
    facts = (Fact(None, sight.card.face(view.content)), *placed_facts(sight))
    return Tip(sight.card.name, facts, type_name(sight.card), glossed=())


def _layer(layer: LayerLeft) -> Text:
    kinds = " ".join(each for each in layer.types if each != "normal") or "leather"
    down = ", blessing down" if "blessed" in layer.types and not layer.blessed else ""
    return (Span(f"{kinds.capitalize()} × {layer.pieces}{down}. "),)
