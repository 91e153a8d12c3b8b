"""Hànzì as the engine sees it: one table of functions."""

from collections.abc import Iterable, Iterator

from core.rules.bots import Bot
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.game import GameDefinition
from core.rules.moves import Seat
from core.rules.remarks import Decision, Remark
from hanzi import card_data
from hanzi.rules import cards, dealing, effects, flow, lesson_deals, params, refusals, state, view
from hanzi.rules.notation import notation
from hanzi.rules.params import Rules


def _make_bot(level: str, seat: Seat, rules: Rules, dice: Dice) -> Bot[view.View]:
    from hanzi.bots import make_bot  # many games seat no computer

    return make_bot(level, seat, rules, dice)


def _review(
    seat: Seat, rules: Rules, events: Iterable[Effect | Decision[view.View]]
) -> Iterator[Remark]:
    from hanzi.bots.review import review

    return review(seat, rules, events)


def _collected(position: state.State, seat: Seat) -> tuple[cards.Mission, ...]:
    return position.won[seat]


def game_of(standard: Rules) -> GameDefinition[Rules, state.State, view.View]:
    """The game that is played with this card data."""
    return GameDefinition(
        name="hanzi",
        native_titles=("漢字", "汉字", "漢字傳說", "汉字传说", "漢字伝説"),
        variants=(cards.SHOWDOWN, cards.ANCIENT_FRONTS),
        adjustable=params.adjustable(standard),
        rules=standard.under,
        amended=params.amended,
        player_counts=dealing.player_counts,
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
        collected=_collected,
        lesson_deals=lesson_deals.ALL,
        once_went_on=flow.ended_on_points,
        fingerprint=card_data.fingerprint(standard),
    )


GAME = game_of(card_data.STANDARD)
