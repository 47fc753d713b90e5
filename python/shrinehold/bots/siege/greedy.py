"""A bot that takes whatever looks best now. It plans nothing, and never builds on the road to bend it."""

from shrinehold.bots.siege import purchases
from shrinehold.bots.siege.appraisal import Appraisal, Findings
from shrinehold.bots.siege.firepower import BUSY_SECONDS
from shrinehold.bots.siege.styles import EVEN, Style
from shrinehold.bots.siege.tactics import use_something
from shrinehold.content.resources import RESOURCES
from shrinehold.core.game import Action
from shrinehold.siege.actions import NextMorning, Pass, Play, SkipTraining, StartDay, TakeBonus
from shrinehold.siege.definitions.bonuses import Bonus
from shrinehold.siege.definitions.buildings import Defender, Trap
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.sights import BonusSight

YOUNG = 7  # defenders
LEAST_ALARM, MOST_ALARM = 1.2, 3  # Factors on what fights, while the defence is young.


class GreedyBot:
    def __init__(self, seed: int = 0, style: Style = EVEN, findings: Findings | None = None) -> None:
        """It rolls no dice, so the seed changes nothing."""
        self.style, self._findings = style, findings

    def choose(self, view: SiegeView) -> Action | None:
        match view.phase:
            case "day":
                return use_something(view, self.style)
            case "morning":
                return self._morning(view)
            case "training":
                return self._best_play(self._appraise(view), view.lessons, free=True)[1] or SkipTraining()
            case "level_up":
                appraisal = self._appraise(view)
                choice = max(view.choices, key=lambda each: self._of_bonus(appraisal, each))
                return TakeBonus(choice.id, choice.card_type)
        return NextMorning()

    def _appraise(self, view: SiegeView) -> Appraisal:
        return Appraisal(view, self.style, self._findings)

    def _morning(self, view: SiegeView) -> Action:
        appraisal = self._appraise(view)
        given = [card for card in view.hand if card.type != "spell"]
        if action := purchases.rearrange(appraisal) or self._best_play(appraisal, given, free=True)[1]:
            return action
        if not view.picks:
            return purchases.invest(appraisal, self.style) or StartDay()
        worth, play = self._best_play(appraisal, view.offer, free=False)
        if again := purchases.reroll(appraisal, self.style, worth):
            return again
        scarcest = min(RESOURCES, key=view.stores.__getitem__)
        passing = appraisal.price({scarcest: view.rules.pass_gives}) * self.style.thrift
        return play if play and worth > passing else Pass(scarcest)

    def _best_play(self, appraisal: Appraisal, cards: list[SiegeCard], free: bool) -> tuple[float, Play | None]:
        view = appraisal.view
        best: tuple[float, Play | None] = (-100, None)
        allowed = self.style.most_defenders * min(1, 0.4 + 0.8 * view.day / view.last_day)
        defenders = sum(each.card.type == "defender" for each in appraisal.placed)
        # A young defence answers the forecast before it thinks of growing.
        alarm = _alarm(appraisal) if defenders < YOUNG and cards and view.phase == "morning" else 1
        for card in cards:
            if not view.unavailable(Play(card.id)) and not (card.type == "defender" and defenders >= allowed):
                worth, cell = appraisal.bid(card)
                if card.type == "defender" and worth < self.style.choosiness * (defenders - 2):
                    continue
                worth *= self.style.cards.get(card.type, 1) if worth > 0 else 1
                worth *= alarm if worth > 0 and card.type in ("defender", "trap") else 1
                worth -= 0 if free else appraisal.price(view.price(card)) * self.style.thrift
                if worth > best[0]:
                    best = (worth, Play(card.id, cell))
        return best

    def _of_bonus(self, appraisal: Appraisal, choice: BonusSight) -> float:
        bonus = appraisal.view.content.of(Bonus)[choice.id]
        days, amount = appraisal.days_left, bonus.amount * choice.rank
        types = [each.card.type for each in appraisal.placed]
        posts = [
            (hit.kinds, appraisal.of_placed(each, each.level))
            for each in appraisal.placed
            if isinstance(each.card, Defender | Trap)
            for hit in each.card.hits()[:1]
        ]
        worths = {
            "levels": days * (0.3 if choice.card_type == "defender" else 0.04),
            "influence": days * 0.02,
            "training": amount * 0.5 * max((worth for _, worth in posts), default=0),
            "resources": appraisal.price(dict.fromkeys(RESOURCES, amount // len(RESOURCES))),
            "spells": amount * 0.8 / (1 + days / 2),
            "discount": 0.4 * types.count("temple"),
            "workers": 0.25 * types.count("town") * (appraisal.workforce.spare < 4),
            "pillage": days * 0.04 * types.count("pillage"),
            "outlaws": days * 0.02 * types.count("enemy_building"),
            "area_pieces": days * 0.03 + 0.25 * sum(worth for kinds, worth in posts if "area" in kinds),
            "piercing_power": days * 0.04 + 0.4 * sum(worth for kinds, worth in posts if "piercing" in kinds),
        }
        given = worths[bonus.gives] * self.style.bonuses.get(bonus.gives, 1) if bonus.gives else 0
        once = appraisal.fire.of_effects(bonus.effects) / BUSY_SECONDS / (1 + days / 2)
        return given + once + appraisal.fire.marksman.of_powers(bonus)


def _alarm(appraisal: Appraisal) -> float:
    """It grows with the share of a day's fire that the next wave needs."""
    load = appraisal.wave_hits / max(1, appraisal.defence * BUSY_SECONDS)
    return max(LEAST_ALARM, min(MOST_ALARM, MOST_ALARM * load))
