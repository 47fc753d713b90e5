"""The start and the end of a turn."""

from shrinehold.duel.board import tiles
from shrinehold.duel.events import TurnBegan
from shrinehold.duel.play import automates, hands, staging, vitals
from shrinehold.duel.world import DuelWorld


def begin(world: DuelWorld) -> None:
    state, rules = world.state, world.book.rules
    side, hero = state.sides[state.seat], world.entity(state.seat)
    world.tell(TurnBegan(state.seat, state.round))
    world.new_turn()
    for entity in state.entities:
        entity.has_turned = entity.has_activated = False
        if entity.statuses:
            world.expire(entity, state.turn)
    state.deeds, second = 0, state.turn % 2
    mana, draws = min(rules.most_mana, state.round + (second and state.round <= rules.head_start)), rules.draws
    if hero:
        mana, draws = world.changed(hero, "max_mana", mana), world.changed(hero, "draws", draws)
    side.mana = side.max_mana = max(0, min(hands.MOST_MANA, mana))
    vitals.refresh(world, *[entity for entity in state.entities if entity.seat == state.seat])
    hands.draw(world, state.seat, draws)
    if side.signature and state.round >= rules.signature_round and side.signature not in side.hand:
        hands.add(world, state.seat, side.signature)
    if world.book.scenario:
        staging.reinforce(world, world.book.scenario)
    tiles.mark(world)
    if state.round >= rules.doom_round and hero:
        vitals.hurt(world, hero, rules.doom_damage, "doom")
    _announce(world, "turn_start")
    world.forget_the_gone()


def close(world: DuelWorld) -> None:
    state, rules = world.state, world.book.rules
    automates.act(world, state.seat)
    _announce(world, "turn_end")
    if state.outcome:
        return
    holder, rival = world.standing.get(world.middle), world.entity(1 - state.seat)
    if state.round >= rules.middle_round and holder and holder.seat == state.seat and rival:
        vitals.hurt(world, rival, rules.middle_damage, "middle")
    tiles.spread(world)
    world.settle()
    if world.book.scenario and world.book.scenario.puzzle and not state.outcome:
        world.conclude("loss")


def end(world: DuelWorld) -> None:
    close(world)
    if not world.state.outcome:
        world.state.turn += 1
        world.state.seat ^= 1
        begin(world)


def _announce(world: DuelWorld, moment: str) -> None:
    bits = world.present & world.book.questions.moments[moment]
    for entity in world.state.entities if bits & world.book.for_others else world.having(bits):
        if entity.seat == world.state.seat:
            world.announce(moment, entity)
    world.settle()
