"""What a unit has done and become, in a player's words."""

from collections.abc import Sequence

from scenes.battle.words import title_of
from scenes.content.shelf import shelf
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact
from shrinehold.battle.aftermath import Growth
from shrinehold.battle.bands.veterans import promotions_for
from shrinehold.content.wording import bold, joined, phrase, sentence
from shrinehold.core.bands import Record, Recruit
from shrinehold.core.language import tr, trn


def record_text(record: Record) -> str:
    if not record.battles:
        return tr("It has yet to see a battle.")
    parts = [
        trn("{n} battle, {won} won", "{n} battles, {won} won", record.battles, won=record.wins),
        trn("{n} kill", "{n} kills", record.kills),
        trn("{n} boss slain", "{n} bosses slain", record.bosses) if record.bosses else "",
        tr("{n} damage dealt", n=record.dealt),
        trn("{n} fall", "{n} falls", record.falls) if record.falls else "",
    ]
    return ", ".join(filter(None, parts)) + "."


def changes(recruit: Recruit, growth: Growth) -> list[Fact]:
    """What a battle has made of it, beside its experience. `recruit` is as it is afterwards."""
    facts = [Fact("xp", bold(tr("Now level {n}", n=growth.level)))] if growth.level > growth.old_level else []
    facts += [Fact(emblem(address := f"battle_traits/{id}", 20), title_of(address)) for id in growth.traits]
    if growth.scar:
        scar = f"battle_traits/{growth.scar}"
        facts.append(Fact(emblem(scar, 20), tr("Scar: {scar}", scar=title_of(scar))))
    if facts and promotions_for(shelf.content, recruit):
        facts.append(Fact("up", tr("Can be promoted")))
    return facts


def growth_facts(recruits: Sequence[Recruit], growth: Sequence[Growth]) -> list[Fact]:
    """A line for each unit that has gained a level, a trait or a scar."""
    told = [(recruit, changes(recruit, each)) for recruit, each in zip(recruits, growth, strict=True)]
    return [
        Fact(facts[0].icon, phrase("{unit}: {news}", unit=recruit.name, news=joined(sentence(f.text) for f in facts)))
        for recruit, facts in told
        if facts
    ]
