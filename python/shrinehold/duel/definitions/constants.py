"""The numbers of the duel's rules."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase
from shrinehold.duel.definitions.terms import MAX_ENERGY, Steps, TileId

Round = Annotated[int, Meta(ge=1, le=100)]
Few = Annotated[int, Meta(ge=0, le=20)]
Prize = Annotated[int, Meta(ge=0, le=1000)]


class DuelRules(Definition, frozen=True, kw_only=True):
    """The numbers that hold in every duel. There is one, `standard`, which a mod may patch."""

    namespace = "duel_rules"
    removable: ClassVar[bool] = False

    deck_size: Annotated[int, Meta(description="The cards in a deck.", ge=1, le=100)]
    copies: Annotated[int, Meta(description="The most of one card in a deck.", ge=1, le=100)]
    first_hand: Annotated[Few, Meta(description="The cards of whoever moves first, before the first draw.")]
    second_hand: Annotated[Few, Meta(description="The cards of the other player.")]
    head_start: Annotated[Few, Meta(description="For this many rounds, that other player has 1 more mana.")] = 0
    draws: Annotated[Few, Meta(description="The cards drawn at the start of a turn.")]
    most_mana: Annotated[int, Meta(description="Mana grows by 1 a round, up to this.", ge=1, le=20)]
    summoning_reach: Annotated[Steps, Meta(description="How far from the hero a summon may arrive.")]
    arming_reach: Annotated[Steps, Meta(description="How far from the hero a friend can be armed.")]
    arrival_energy: Annotated[
        int, Meta(description="The most energy with which a summon arrives. An Automate arrives full.", ge=0, le=9)
    ] = MAX_ENERGY
    mulligan: Annotated[bool, Meta(description="Each player may change cards of the first hand, once.")] = False
    signature_round: Annotated[
        Round, Meta(description="From this round, a hero's `signature` card comes to its hand each turn.")
    ] = 8
    middle_round: Annotated[Round, Meta(description="From this round, holding the middle hurts the other hero.")]
    middle_damage: Annotated[Few, Meta(description="By this much, at the end of each turn.")]
    doom_round: Annotated[Round, Meta(description="From this round, heroes waste away and cannot heal.")]
    doom_damage: Annotated[int, Meta(description="What they lose at the start of each turn.", ge=1, le=20)]
    plain_tile: Annotated[TileId, Meta(description="The tile that a lost nature heart can change.")]
    nature_tile: Annotated[TileId, Meta(description="What it changes it to.")]
    prize: Annotated[Prize, Meta(description="In a campaign, the money for winning.")]
    prize_per_heart: Annotated[Prize, Meta(description="And for each heart that the winner's hero has left.")]
    prize_per_mana: Annotated[Prize, Meta(description="And for each mana of the summons that it slew.")]
    xp_for_win: Annotated[Prize, Meta(description="What a win against a bot gives the hero.")]
    xp_for_draw: Annotated[Prize, Meta(description="What a draw gives.")]
    xp_for_loss: Annotated[Prize, Meta(description="What a loss gives.")]
    xp_percent: Annotated[
        dict[Literal["random", "greedy", "lookahead"], Prize],
        Meta(description="What each bot is worth, if not 100: of that XP, and of a gauntlet's score."),
    ] = {}

    def percent_for(self, opponent: str) -> int:
        return next((percent for bot, percent in self.xp_percent.items() if bot == opponent), 100)

    def text(self, content: Content) -> Text:
        return phrase(
            "A deck has {size} cards. The middle counts from round {middle}, and heroes waste away from round {doom}.",
            size=self.deck_size,
            middle=self.middle_round,
            doom=self.doom_round,
        )

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.id != "standard":
            yield Problem(("id",), "a duel has only one set of rules", "Write `patch: standard` in place of `id`.")


def rules_of(content: Content) -> DuelRules:
    return content.of(DuelRules)["standard"]
