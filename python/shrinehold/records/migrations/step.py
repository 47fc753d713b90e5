"""One step from a version of a mode's stored data to the next."""

from collections.abc import Mapping
from typing import Any, ClassVar

Plain = dict[str, Any]
Definitions = dict[str, list[Plain]]  # By kind.
ByKind = Mapping[str, Mapping[str, Plain]]  # By kind, and then by id.


def split_setup(setup: Plain, mode: str, *keys: str) -> Plain:
    """Release 0.1.0 had one setup for all modes. A game passed over the keys of the other modes, so they go."""
    return {"is": mode} | {key: setup[key] for key in ("seed", "difficulty", "opponent", *keys) if key in setup}


class Step:
    """Each method gets plain data of the old version, which it may change, and returns that of the new.

    A step imports nothing of the rules and reads nothing of today's content, as both will change after it is written.
    Definitions that the old version lacked are frozen in `added/`, in a file named like `duel_2.json`.
    """

    # The release that stored the old version. The steps of all modes run in this order, as they may share kinds.
    release: ClassVar[tuple[int, int, int]]

    def __init__(self, old: ByKind) -> None:
        self.old = old  # The stored game's definitions, as that release had them.

    def definitions(self, definitions: Definitions) -> Definitions:
        """Those of every kind, each with all its keys. A key that is new needs no step if it has a default."""
        return definitions

    def setup(self, setup: Plain) -> Plain:
        """`state` calls it for the game's own. It is also called for a run's, and for a campaign's encounter's."""
        return setup

    def state(self, saved: Any) -> Any:
        """All that the game's `save` gave. In a campaign or a run, it is that of the fight."""
        return saved

    def run(self, run: Plain) -> Plain:
        """The state of a gauntlet or a march, without its fight."""
        return run

    def memory(self, memory: Any) -> Any:
        """What any one of the mode's bots has in mind. With None, it starts afresh from its seed."""
        return memory

    def action(self, action: Plain) -> Plain:
        return action

    def event(self, event: Plain) -> list[Plain]:
        """Its `event` key is the name of its class. One event may become several, or none."""
        return [event]
