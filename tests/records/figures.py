"""What a player can tell of a game, as plain figures under names that belong to no release.

`tests/samples/stored/figures.json` has them as each sample's own release gave them. When the state changes its shape,
change how they are read here. Never change the figures.
"""

import json
import zlib
from collections import Counter


def figures(game):
    setup = game.setup
    mode = "gauntlet" if getattr(setup, "gauntlet", False) else "march" if getattr(setup, "run", False) else setup.mode
    told = {"outcome": game.outcome, "tick": game.tick, "line": game.summary(), **globals()[f"_{mode}"](game)}
    return json.loads(json.dumps(told))


def _mark(values):
    """For what is too long to write down."""
    return zlib.crc32(json.dumps(values).encode())


def _duel(game):
    world, state = game.world, game.world.state
    return {
        "seat": game.seat,
        "tiles": _mark(state.tiles),
        "fighters": [
            {
                "card": each.card,
                "seat": each.seat,
                "at": [*each.cell, each.facing],
                "hearts": " ".join(each.hearts),
                "energy": [each.energy, world.max_energy(each), min(9, each.regain + world.stacks(each, "vigour"))],
                "attack": world.attack(each),
                "flies": not world.may(each, "feel_tiles"),
                "warded": not world.may(each, "be_cursed"),
                "webbed": not world.may(each, "move"),
            }
            for each in state.entities
        ],
        "sides": [
            {
                "hand": " ".join(side.hand),
                "deck": _mark(side.deck),
                "mana": [side.mana, side.max_mana],
                "blind": side.blind,
            }
            for side in state.sides
        ],
    }


def _gauntlet(game):
    run = game.run
    return {
        "phase": run.phase,
        "offers": run.offers,
        "deck": " ".join(run.deck),
        "encounter": game.fight and figures(game.fight),
    }


def _march(game):
    state = game.state
    return {
        "phase": state.phase,
        "path": state.path,
        "money": state.money,
        "rewards": [each.sort for each in state.rewards],
        "band": [[each.name, each.kind, each.xp, each.wounds, each.promotion, each.scars] for each in state.recruits],
        "encounter": game.fight and figures(game.fight),
    }


def _condition(state, unit, held):
    """As that release named a battle's statuses."""
    raised = {"mighty": "might", "guarded": "guard", "swift": "move"}
    lowered = {"weakened": "might", "sundered": "guard", "slowed": "move"}
    amount = -held.stacks if held.status in lowered else held.stacks
    return [(raised | lowered).get(held.status, held.status), amount, state.duration(unit, held)]


def _battle(game):
    terms, state, kits = game.world.terms, game.world.state, game.world.kits
    return {
        "seat": game.seat,
        "horoscope": terms.horoscope and terms.horoscope.id,
        "grounds": _mark([each.id for each in terms.field.grounds if each.id != "outside"]),
        "banner": terms.field.banner,
        "units": [
            {
                "who": f"{unit.name}, {kit.kind.id} of side {unit.side}",
                "hex": unit.hex,
                "health": [unit.health, kit.health],
                "speed": [unit.speed, unit.due],
                "abilities": " ".join(filter(None, kit.abilities)),
                "statuses": sorted(_condition(state, unit, each) for each in unit.statuses),
            }
            for unit, kit in zip(state.units, kits, strict=True)
        ],
    }


def _siege(game):
    state = game.world.state
    foes = list(state.foes.values())
    return {
        "stores": dict(state.stores),
        "hand": state.hand,
        "offer": state.offer,
        "xp": state.xp,
        "bonuses": _mark([each.bonus for each in state.bonuses]),
        "road": _mark(state.road.trunk),
        "cards": dict(Counter(each.card for each in state.placed.values())),
        "places and levels": _mark([(each.card, each.cell, each.level) for each in state.placed.values()]),
        "enemies": dict(Counter(each.enemy for each in foes)),
        "their places": _mark([(each.step, game.world.along_of(each)) for each in foes]),
        "hits to kill them": sum(each.armour.strength() for each in foes),
        "slowed": sum(each.pace < each.speed for each in foes),
        "yet to come": len(state.arrivals),
        "workers out": len(state.workers),
    }


def _kingdom(game):
    state = game.kingdom.state
    return {
        "owners": _mark(state.owners),
        "buildings": _mark(state.buildings),
        "realms": [
            {
                "hero": realm.hero,
                "stores": dict(realm.stores),
                "happiness": realm.happiness,
                "army": ", ".join(f"{unit.recruit.kind} -{unit.recruit.wounds}" for unit in realm.units),
            }
            for realm in state.realms
        ],
        "raids": [[each.kind, each.target, each.due] for each in state.raids],
        "encounter": game.contest and figures(game.contest),
    }
