"""How a campaign is set up, and the setups of the encounters that it asks for."""

from typing import Annotated

from shrinehold.battle.setup import BattleSetup
from shrinehold.core.bands import TieRule
from shrinehold.core.setup import Setup, flag
from shrinehold.duel.setup import DuelSetup
from shrinehold.siege.setup import SiegeSetup

EncounterSetup = BattleSetup | SiegeSetup | DuelSetup


class KingdomSetup(Setup, frozen=True, kw_only=True, tag="kingdom", tag_field="is"):
    mode: str = "kingdom"
    size: Annotated[int | None, flag("The world's tiles: 37, 61, or 400 and more.")] = None
    realm: Annotated[str | None, flag("Your realm; unless stated, from the seed.")] = None
    hero: Annotated[str | None, flag("Your hero; unless stated, your realm's.")] = None
    ties: Annotated[TieRule, flag("Who goes first among your tied units: ask.")] = "ask"
    left_out: tuple[str, ...] = ()  # Buildings that the player may not build.
