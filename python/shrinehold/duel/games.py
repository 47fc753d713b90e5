"""The mode has two kinds of game, one duel and a gauntlet. The setup says which."""

import msgspec

from shrinehold.content.library import Content
from shrinehold.core.game import BadSetup
from shrinehold.core.setup import Setup
from shrinehold.duel.game import Duel
from shrinehold.duel.gauntlet.game import Gauntlet
from shrinehold.duel.setup import DuelSetup


class _Start(msgspec.Struct, array_like=True):
    """Both kinds begin their save with the setup."""

    setup: DuelSetup


def start(content: Content, setup: Setup) -> Duel | Gauntlet:
    """Raises BadSetup."""
    setup = DuelSetup.of(setup)
    if setup.ladder and not setup.gauntlet:
        raise BadSetup("the duel's ladder is climbed in a gauntlet: add --gauntlet")
    return (Gauntlet if setup.gauntlet else Duel).start(content, setup)


def load(content: Content, saved: bytes) -> Duel | Gauntlet:
    return (Gauntlet if msgspec.msgpack.decode(saved, type=_Start).setup.gauntlet else Duel).load(content, saved)
