"""Tien Zi Que as the engine sees it: one table of functions."""

from collections.abc import Iterable, Iterator

from core.rules.bots import Bot
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.game import GameDefinition
from core.rules.moves import Seat
from core.rules.remarks import Decision, Remark
from tienzique import card_data
from tienzique.rules import cards, effects, flow, lesson_deals, params, refusals, state, view
from tienzique.rules.moves import notation
from tienzique.rules.params import Rules


def _make_bot(level: str, seat: Seat, rules: Rules, dice: Dice) -> Bot[view.View]:
    from tienzique.bots import make_bot  # many games seat no computer

    return make_bot(level, seat, rules)


def _review(
    seat: Seat, rules: Rules, events: Iterable[Effect | Decision[view.View]]
) -> Iterator[Remark]:
    from tienzique.bots.appraisal import review

    return review(seat, rules, events)


def _opening_chance(rules: Rules, seat: Seat) -> float:
    from tienzique.bots.stakes import opening_chance

    return opening_chance(rules, seat)


def game_of(standard: Rules) -> GameDefinition[Rules, state.State, view.View]:
    """The game that is played with this card data."""
    return GameDefinition(
        name="tienzique",
        native_titles=("天子雀",),
        variants=(cards.ONE_COLOUR_RUNS, cards.ONE_SPARROW),
        adjustable=params.adjustable(standard),
        fixed=params.FIXED,
        rules=standard.under,
        amended=params.amended,
        player_counts=flow.player_counts,
        start=state.start,
        to_move=flow.to_move,
        legal=flow.legal,
        chance=flow.chance,
        apply=flow.apply,
        view=view.view,
        outcome=flow.outcome,
        notation=notation(standard),
        why_not=refusals.why_not,
        reveals=effects.reveals,
        make_bot=_make_bot,
        review=_review,
        opening_chance=_opening_chance,
        hand_in=effects.hand_in,
        lesson_deals=lesson_deals.ALL,
        fingerprint=card_data.fingerprint(standard),
    )


GAME = game_of(card_data.STANDARD)
