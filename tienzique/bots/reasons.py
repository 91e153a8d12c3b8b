"""Why a move was chosen, as one clause for a hint."""

from collections.abc import Sequence

from core.rules.moves import Move
from tienzique.bots.counting import unseen
from tienzique.bots.expected_points import open_colour_patterns, points_ahead
from tienzique.bots.moves import kept_by, left_after
from tienzique.bots.outs import outs
from tienzique.bots.planner import Option
from tienzique.rules.cards import PRICES, ROUNDS, SETS_TO_WIN, Card, Cards
from tienzique.rules.notation import makes_set
from tienzique.rules.open_patterns import after_keeping
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import score, total
from tienzique.rules.view import View

LONGEST = 50
NO_CHOW = "you have no chow to make"


def explain(best: Option, options: Sequence[Option], view: View) -> str:
    """Names what set the planner's choice apart from the other options."""
    sets = [option.move for option in options if makes_set(option.move)]
    on_last_set = len(view.score_cards[view.active]) == SETS_TO_WIN - 1
    if on_last_set and best.move in sets:
        return _for_going_out(best.move, view)
    if on_last_set and sets and view.round == ROUNDS and max(_lead(m, view) for m in sets) <= 0:
        return "going out now would not win the match"
    # These lost on their discards alone.
    bolder = [
        move for move, promise, safety in options if promise > best.promise and safety < best.safety
    ]
    if sets and best.move not in sets:
        if any(move in sets for move in bolder):
            return "a set now is too likely to feed a chow"
        return "a better set is worth waiting for"
    if bolder:
        return "it is less likely to feed a chow"
    if sets:
        return _for_set(best.move, sets, view)
    return _for_discard(best.move, [option.move for option in options], view)


def pattern_earned(kept: Cards, card: Card) -> str | None:
    """
    >>> pattern_earned(("r7", "g7"), "w7")
    'it earns points for Three of a Kind'
    """
    before, after = score(kept), score((*kept, card))
    if total(after) <= total(before):
        return None
    new = [pattern for pattern in after if after.count(pattern) > before.count(pattern)]
    return _naming("it earns points for {}", max(new, key=lambda pattern: pattern.points).id)


def _naming(clause: str, pattern: str) -> str:
    """The names come from the data, where they may be anything."""
    named = clause.format(PRICES[pattern].name)
    return named if named.isascii() and len(named) <= LONGEST else clause.format("a pattern")


def _points(move: Move, view: View) -> int:
    return total(score(*after_keeping(view, move)))


def _lead(move: Move, view: View) -> int:
    return view.totals[view.active] + _points(move, view) - view.totals[opponent(view.active)]


def _for_going_out(move: Move, view: View) -> str:
    if view.round == ROUNDS and _lead(move, view) >= 0:
        return "it wins the match" if _lead(move, view) else "it ties the match"
    return f"it wins the round and scores {_points(move, view)}"


def _for_set(move: Move, sets: Sequence[Move], view: View) -> str:
    kept, card = view.score_cards[view.active], kept_by(move)
    if earned := pattern_earned(kept, card):
        return earned
    others = [kept_by(other) for other in sets]
    ahead = points_ahead(kept, view.set_rules)
    if any(ahead[other] > ahead[card] for other in others):
        return "it makes a set and leaves you a useful hand"
    if len(kept) >= SETS_TO_WIN // 2:  # any sooner, a colour pattern is too far off to speak of
        for pattern in open_colour_patterns((*kept, card)):
            if any(pattern not in open_colour_patterns((*kept, other)) for other in others):
                return _naming("it keeps {} open", pattern)
    return "it makes a set with a card to build on"


def _for_discard(move: Move, discards: Sequence[Move], view: View) -> str:
    to_come = unseen(view)

    def live_outs(discard: Move) -> int:
        wanted = outs(left_after(discard, view.hands[view.active]), view.set_rules)
        return sum(card in wanted for card in to_come)

    if live_outs(move) == max(map(live_outs, discards)) > 0:
        return "it leaves the most unseen cards that make a set"
    return "it keeps the cards that promise the most points"
