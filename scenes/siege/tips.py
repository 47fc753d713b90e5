"""What the siege's cards, enemies and buildings say about themselves."""

import math
from collections.abc import Iterable

from scenes.content.shelf import shelf
from scenes.siege.world.buildings import GATE, KEEP, SHRINE, landmark
from scenes.ui.card import Cost, Face
from scenes.ui.line import Fact
from scenes.ui.tooltip import Tip
from shrinehold.art import armour_style
from shrinehold.content.definition import Text
from shrinehold.content.resources import RESOURCES, spell_out
from shrinehold.content.wording import bold, capital, joined, key, phrase, sentence
from shrinehold.core.language import later, tr, trn
from shrinehold.rules.text import Voice
from shrinehold.siege.actions import Command
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.fighters import Fighter, Soldier
from shrinehold.siege.definitions.types import TYPE_NAMES, CardType
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.advice import against_layer
from shrinehold.siege.views.crowd import Appearance, LayerLeft
from shrinehold.siege.views.growth import Figure
from shrinehold.siege.views.preview import Preview
from shrinehold.siege.views.sights import IDLE_REASONS, EnemySight, PlacedSight, SoldierSight, StatusSight

# For each type: its frame's colour, and what the player does with it.
TYPES: dict[CardType, tuple[str, str]] = {
    "defender": ("#4a94f0", later("Place it beside the road.")),
    "trap": ("#d8783a", later("Place it on the road.")),
    "spell": ("#a060e0", later("Keep it, and cast it when you like.")),
    "temple": ("#e0b03c", later("Build it, then pay to use its power.")),
    "town": ("#48a860", later("Build it for more workers.")),
    "gatherer": ("#8cae3c", later("Build it near a deposit.")),
    "resource": ("#b88c50", later("Place it near a gatherer.")),
    "influence": ("#38b8c0", later("Claim more land with it.")),
    "training": ("#7480d8", later("Play it on something that you have placed.")),
    "pillage": ("#d84860", later("Place it near the road, as bait.")),
    "enemy_building": ("#8c4870", later("Place it to draw the road, and more enemies.")),
    "crossroads": ("#8c8ca4", later("Place it on the road to fork it.")),
}
LANDMARKS = {
    SHRINE: (later("The shrine"), "lives", later("Each enemy that reaches it takes a life. At 0 the siege is lost.")),
    KEEP: (later("The keep"), "skull", later("The evil kingdom. Its army comes out at the gate.")),
    GATE: (later("The gate"), "skull", later("Enemies come out here. Cover it with [influence].")),
}
MOST_LAYERS = 5


def type_name(card: SiegeCard) -> str:
    return tr(TYPE_NAMES[card.type])


def how_to_play(card: SiegeCard) -> str:
    return tr(TYPES[card.type][1])


def landmark_tip(id: int) -> Tip:
    name, icon, about = LANDMARKS[landmark(id)]
    return Tip(tr(name), (Fact(icon, phrase(about)),))


def card_face(view: SiegeView, card: SiegeCard, *, free: bool, playable: bool) -> Face:
    price, stores = {} if free else view.price(card), view.stores
    costs = tuple(Cost(each, price[each], price[each] > stores[each]) for each in RESOURCES if price.get(each))
    if needs := card.crew:
        costs += (Cost("worker", needs, needs > view.workforce.spare),)
    art, paint = shelf.resource(card.id).window, TYPES[card.type][0]
    rules = card.face(view.content)
    return Face(card.id, tr(card.name), art, rules, type_name(card), f"type_{card.type}", paint, costs, playable)


def card_tip(view: SiegeView, card: SiegeCard, unavailable: str | None, *more: Fact) -> Tip:
    facts = [Fact(None, card.text(view.content)), *more]
    if unavailable:
        facts.append(Fact("warning", unavailable))
    return Tip(tr(card.name), tuple(facts), type_name(card), card.flavour and tr(card.flavour), card.face(view.content))


def command_tip(view: SiegeView, commander: Commander) -> Tip:
    facts = [Fact("flag", commander.ability.text(view.content))]
    if powers := commander.powers_text(view.content):
        facts.append(Fact("star", powers))
    if reason := view.unavailable(Command()):
        facts.append(Fact("warning", reason))
    return Tip(tr(commander.name), tuple(facts), tr("Commander"))


def growth_facts(figures: Iterable[Figure]) -> list[Fact]:
    return [
        Fact("up", phrase("{what}: {before} to {after}", what=what, before=before, after=bold(after)))
        for what, before, after in figures
    ]


def road_facts(view: SiegeView, preview: Preview) -> list[Fact]:
    """What stands against an action, and what it would do to the road."""
    facts, road = [], preview.road
    if preview.refusal or preview.warning:
        facts.append(Fact("close" if preview.refusal else "warning", preview.refusal or preview.warning or ""))
    if road and (more := road.length - view.road.length):
        longer = trn("The road gets {n} cell longer.", "The road gets {n} cells longer.", more)
        shorter = trn("The road gets {n} cell shorter.", "The road gets {n} cells shorter.", -more)
        facts.append(Fact("up", longer) if more > 0 else Fact("warning", shorter))
    if road and (weary := view.weariness(road)) != view.weariness():
        facts.append(
            Fact("boot", trn("Enemies will be weary for {n} cell.", "Enemies will be weary for {n} cells.", weary))
        )
    if road and road.gates != view.road.gates:
        facts.append(Fact("skull", tr("The gate is pushed back.")))
    return facts


def weary_facts(view: SiegeView) -> list[Fact]:
    status = view.weary_status
    return status_facts(view, [StatusSight(status, 1, None)] if status else [])


def neighbour_facts(view: SiegeView, helps: Iterable[int], helped_by: Iterable[int]) -> list[Fact]:
    def names(ids: Iterable[int]) -> str:
        return ", ".join(dict.fromkeys(tr(sight.card.name) for sight in map(view.placed_by_id, ids) if sight))

    facts = [Fact("neighbours", tr("Helps: {names}.", names=named))] if (named := names(helps)) else []
    return facts + ([Fact("neighbours", tr("Helped by: {names}.", names=named))] if (named := names(helped_by)) else [])


def price_facts(view: SiegeView, card: SiegeCard) -> list[Fact]:
    """What the numbers in a card's corner mean."""
    facts = [Fact("cards", tr("Costs {price}.", price=price))] if (price := spell_out(view.price(card))) else []
    if card.crew > view.workforce.spare:
        facts.append(Fact("worker", tr("You have too few spare workers: it would stand idle.")))
    return facts


def status_facts(view: SiegeView, statuses: Iterable[StatusSight]) -> list[Fact]:
    facts = []
    for status, stacks, seconds in statuses:
        name = bold(tr(status.name) if stacks == 1 else f"{tr(status.name)} {stacks}")
        if seconds is not None:
            name = phrase("{status}, {seconds} s", status=name, seconds=math.ceil(seconds))
        told = phrase("{status}: {meaning}", status=name, meaning=status.meaning(view.content))
        facts.append(Fact(shelf.resource(status.address).figure, told))
    return facts


def soldier_tip(view: SiegeView, sight: SoldierSight) -> Tip:
    soldier, look = sight.soldier, sight.look
    facts = [*_layer_facts(view, look), Fact("heart", tr("Body {n} of {full}.", n=look.body, full=sight.full_body))]
    if isinstance(soldier, Soldier):
        facts.append(Fact("sword", soldier.attack.text(Voice(view.content, soldier.dialect))))
    facts += [*status_facts(view, sight.statuses), *_power_facts(view, soldier)]
    return Tip(tr(soldier.name), tuple(facts), tr("Soldier"), glossed=())


def enemy_tip(view: SiegeView, sight: EnemySight) -> Tip:
    enemy, look = sight.enemy, sight.look
    facts = _layer_facts(view, look)
    facts.append(
        Fact("heart", tr("Body {n}.", n=look.body) if look.layers or look.body > 1 else tr("Dies of one hit."))
    )
    facts += [*status_facts(view, sight.statuses), *_power_facts(view, enemy)]
    facts += [Fact("crown", phase.text(view.content)) for phase in enemy.phases]
    if sight.slowed:
        facts.append(
            Fact("slow", phrase("Speed {speed}, slowed by {percent}%.", speed=enemy.speed, percent=sight.slowed))
        )
    else:
        facts.append(Fact("speed", sentence(phrase("speed {speed}", speed=enemy.speed))))
    if arms := enemy.arms_text(view.content):
        facts.append(Fact("warning", arms))
    if enemy.leaves:
        facts.append(Fact("skull", enemy.leaves.text(view.content)))
    if enemy.lives_taken > 1:
        facts.append(Fact("lives", trn("Takes {n} life.", "Takes {n} lives.", enemy.lives_taken)))
    if drops := spell_out(sight.treasure):
        facts.append(Fact("money", sentence(phrase("drops {treasure}", treasure=drops))))
    worth = tr("Boss, {xp} XP", xp=sight.xp) if enemy.boss else tr("{xp} XP", xp=sight.xp)
    return Tip(tr(enemy.name), tuple(facts), worth, glossed=())


def placed_facts(view: SiegeView, sight: PlacedSight) -> list[Fact]:
    """How it stands now, which its card cannot say."""
    kind, tally, facts = sight.card.type, sight.tally, []
    if sight.idle:
        facts.append(Fact("warning", tr(IDLE_REASONS[sight.idle])))
    if sight.training:
        facts.append(
            Fact(
                "star",
                tr(
                    "Level {level}, training to reach level {next}.",
                    level=sight.level,
                    next=sight.level + sight.training,
                ),
            )
        )
    elif sight.cooldown or kind in ("town", "gatherer"):
        facts.append(Fact("star", tr("Level {level} of {top}.", level=sight.level, top=view.rules.max_level)))
    if sight.targeting and (sight.level > 1 or sight.statuses):
        facts.append(
            Fact(
                "range",
                phrase(
                    "Now hits every {seconds} s, at range {range}.",
                    range=round(sight.range, 2),
                    seconds=round(sight.cooldown, 2),
                ),
            )
        )
    facts += [Fact(shelf.resource(each.address).figure, bold(tr(each.name))) for each in sight.specialties]
    facts += neighbour_facts(view, (), sight.helped_by)
    if kind == "trap":
        facts.append(
            Fact("type_trap", trn("{left} of {n} use left.", "{left} of {n} uses left.", sight.full, left=sight.left))
        )
    if kind == "resource":
        facts.append(
            Fact(
                "type_resource",
                tr("{left} of {full} left, {load} a load.", left=sight.left, full=sight.full, load=sight.richness),
            )
        )
    if kind == "temple":
        facts.append(Fact("cooldown", tr("Each use costs {price}.", price=spell_out(sight.price) or tr("nothing"))))
    if sight.workers and kind == "town":
        facts.append(Fact("worker", trn("Gives {n} worker.", "Gives {n} workers.", sight.workers)))
    elif sight.workers:
        facts.append(Fact("worker", trn("Needs {n} worker.", "Needs {n} workers.", sight.workers)))
    if sight.damaged and sight.look and sight.idle != "wrecked":
        pieces = sum(layer.pieces for layer in sight.look.layers)
        facts.append(
            Fact(
                "repair",
                trn(
                    "Damaged: {n} piece of armour and {body} body left.",
                    "Damaged: {n} pieces of armour and {body} body left.",
                    pieces,
                    body=sight.look.body,
                ),
            )
        )
    if tally.shots:
        facts.append(
            Fact(
                "skull",
                trn(
                    "Today: {n} kill, {damage} damage.",
                    "Today: {n} kills, {damage} damage.",
                    tally.kills,
                    damage=tally.damage,
                ),
            )
        )
    if tally.wasted:
        facts.append(
            Fact("pip_heavy", trn("Heavy armour stopped {n} hit.", "Heavy armour stopped {n} hits.", tally.wasted))
        )
    return [*facts, *status_facts(view, sight.statuses)]


def placed_tip(view: SiegeView, sight: PlacedSight) -> Tip:
    facts = (Fact(None, sight.card.face(view.content)), *placed_facts(view, sight))
    if sight.specialty_offer:
        facts += (Fact("branch", tr("Click it to choose a branch.")),)
    return Tip(tr(sight.card.name), facts, type_name(sight.card), glossed=())


def _power_facts(view: SiegeView, fighter: Fighter) -> list[Fact]:
    """Its keywords are among its statuses."""
    told = joined(
        [
            fighter.tags_text(view.content),
            fighter.written_powers._replace(keywords={}).text(Voice(view.content, fighter.dialect)),
        ]
    )
    return [Fact("magic", told)] if told else []


def _layer_facts(view: SiegeView, look: Appearance) -> list[Fact]:
    facts = [Fact(f"pip_{armour_style(each.types)}", layer_text(view, each)) for each in look.layers[:MOST_LAYERS]]
    if (more := len(look.layers) - MOST_LAYERS) > 0:
        facts.append(Fact("armour", trn("And {n} more layer.", "And {n} more layers.", more)))
    return facts


def layer_text(view: SiegeView, layer: LayerLeft) -> Text:
    types = capital(joined(key(each) for each in layer.types if each != "normal") or tr("leather"))
    if "blessed" in layer.types and not layer.blessed:
        worn = phrase("{types} × {pieces}, blessing down", types=types, pieces=layer.pieces)
    else:
        worn = phrase("{types} × {pieces}", types=types, pieces=layer.pieces)
    return joined([sentence(worn), against_layer(view.content, layer)])
