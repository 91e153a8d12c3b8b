"""Why a move was chosen, as one sentence for a hint."""

from collections.abc import Sequence

from core.rules.messages import Message
from core.rules.moves import Move
from tienzique.bots.expected_points import expected_points
from tienzique.bots.moves import left_after, sets_among
from tienzique.bots.planner import Option
from tienzique.rules.cards import SETS_TO_WIN, Card, Cards
from tienzique.rules.moves import MakeSet
from tienzique.rules.open_patterns import after_keeping
from tienzique.rules.outs import outs
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import score, total
from tienzique.rules.view import View

NO_CHOW = Message("You have no chow to make.")
MAKES_A_SET = Message("It makes a set.")


def explain(best: Option, options: Sequence[Option], view: View) -> Message:
    """Names what set the planner's choice apart from the other options."""
    sets = sets_among(option.move for option in options)
    on_last_set = len(view.score_cards[view.active]) == SETS_TO_WIN - 1
    if on_last_set and best.move in sets:
        return _for_going_out(sets[best.move], view)
    is_last_chance = on_last_set and view.round == view.rules.rounds
    if is_last_chance and sets and max(_lead(made, view) for made in sets.values()) <= 0:
        return Message("A set now would end the game without winning it.")
    # These lost on their discards alone.
    bolder = [
        move for move, promise, safety in options if promise > best.promise and safety < best.safety
    ]
    if sets and best.move not in sets:
        if any(move in sets for move in bolder):
            return Message("A set now is too likely to feed a chow.")
        return Message("A better set is worth waiting for.")
    if bolder:
        return Message("It is less likely to feed a chow.")
    if sets:
        return _for_set(sets[best.move].kept, [made.kept for made in sets.values()], view)
    return _for_discard(best.move, [option.move for option in options], view)


def pattern_earned(kept: Cards, card: Card, rules: Rules) -> Message | None:
    """The reason to keep a card that adds points at once, if it does."""
    before, after = score(kept, rules), score((*kept, card), rules)
    if total(after) <= total(before):
        return None
    new = [pattern for pattern in after if after.count(pattern) > before.count(pattern)]
    richest = max(new, key=lambda pattern: pattern.points)
    return Message("It earns points for {pattern}.", pattern=rules.prices[richest.id].title)


def _points(made: MakeSet, view: View) -> int:
    cards, winning_draw = after_keeping(view, made)
    return total(score(cards, view.rules, winning_draw))


def _lead(made: MakeSet, view: View) -> int:
    return view.totals[view.active] + _points(made, view) - view.totals[opponent(view.active)]


def _for_going_out(made: MakeSet, view: View) -> Message:
    if view.round == view.rules.rounds and (lead := _lead(made, view)) >= 0:
        return Message("It wins the game.") if lead else Message("It ties the game.")
    return Message("It wins the round and scores {points}.", points=_points(made, view))


def _for_set(card: Card, others: Sequence[Card], view: View) -> Message:
    kept, points = view.score_cards[view.active], expected_points(view.rules)
    if earned := pattern_earned(kept, card, view.rules):
        return earned
    ahead = points.ahead(kept)
    if any(ahead[other] > ahead[card] for other in others):
        return Message("It makes a set and leaves you a useful hand.")
    if len(kept) >= SETS_TO_WIN // 2:  # any sooner, a colour pattern is too far off to speak of
        for pattern in points.open_colour_patterns((*kept, card)):
            if any(pattern not in points.open_colour_patterns((*kept, other)) for other in others):
                return Message("It keeps {pattern} open.", pattern=view.rules.prices[pattern].title)
    return Message("It makes a set with a card to build on.")


def _for_discard(move: Move, discards: Sequence[Move], view: View) -> Message:
    to_come = view.unseen()

    def live_outs(discard: Move) -> int:
        wanted = outs(left_after(discard, view.hands[view.active]), view.rules)
        return sum(card in wanted for card in to_come)

    if live_outs(move) == max(map(live_outs, discards)) > 0:
        return Message("It leaves the most unseen cards that make a set.")
    return Message("It keeps the cards that promise the most points.")
