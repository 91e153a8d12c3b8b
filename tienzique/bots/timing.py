"""The reasons for making a set now, or for waiting."""

from collections.abc import Iterator

from core.rules.messages import Message, Plural, all_of
from tienzique.bots.comparison import LIVE_CARD, Comparison, Edge, in_points
from tienzique.bots.upshot import Upshot
from tienzique.rules.cards import SETS_TO_WIN
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import total

_MOST_DRAWN_IN_A_TURN = 3


def of_going_out(pair: Comparison) -> Message | None:
    """For a best move that ends the round."""
    ours, theirs, best, other = pair.ours, pair.theirs, pair.best, pair.other
    (us, them), points = _totals(pair, ours), total(ours.lines)
    ends_the_game = pair.rules.is_last_round(pair.view.round)
    if theirs.outcome and points <= total(theirs.lines):
        return None
    if theirs.outcome and ends_the_game:
        return Message(
            "{best} ends the game at {ours} to {theirs}, thanks to {pattern}; "
            "{other} ends it at {fewer} to {theirs}.",
            best=best,
            ours=us,
            theirs=them,
            pattern=pair.pattern(ours.lines, theirs.lines),
            other=other,
            fewer=_totals(pair, theirs)[0],
        )
    if theirs.outcome:
        return Message(
            "{best} takes the round for {points}, thanks to {pattern}; "
            "{other} takes it for {fewer}.",
            best=best,
            points=in_points(points),
            pattern=pair.pattern(ours.lines, theirs.lines),
            other=other,
            fewer=total(theirs.lines),
        )
    if ends_the_game:
        return Message(
            "{best} ends the game at {ours} to {theirs}; {other} plays on.",
            best=best,
            ours=us,
            theirs=them,
            other=other,
        )
    patterns = all_of(dict.fromkeys(pair.title(line.id) for line in ours.lines))
    with_patterns = Message("{name} ({detail})", name=in_points(points), detail=patterns)
    return Plural(
        "{best} takes the round for {points}; {other} plays on, when they have {count} set.",
        "{best} takes the round for {points}; {other} plays on, when they have {count} sets.",
        len(pair.their_kept),
        best=best,
        points=with_patterns if ours.lines else in_points(points),
        other=other,
    )


def of_playing_on(pair: Comparison) -> Message | None:
    """For a best move that plays on, when the other would end the round."""
    us, them = _totals(pair, pair.theirs)
    if pair.rules.is_last_round(pair.view.round) and us <= them:
        return Message(
            "{best} plays on; {other} ends the game at {ours} to {theirs}.",
            best=pair.best,
            other=pair.other,
            ours=us,
            theirs=them,
        )
    return next((edge.sentence for edge in in_waiting(pair)), None)


def _totals(pair: Comparison, ending: Upshot) -> tuple[int, int]:
    assert ending.outcome
    scores, seat = ending.outcome.scores, pair.view.active
    return scores[seat - 1], scores[opponent(seat) - 1]


def of_taking(pair: Comparison) -> Message:
    """For a best move that makes a set, when the other makes none."""
    ours, before = pair.ours, pair.theirs.lines
    if (gain := total(ours.lines) - total(before)) > 0:
        return Message(
            "{best} makes set {number} of {sets} and adds {points}, for {pattern}; "
            "{other} passes it up.",
            best=pair.best,
            number=len(ours.kept),
            sets=SETS_TO_WIN,
            points=in_points(gain),
            pattern=pair.pattern(ours.lines, before),
            other=pair.other,
        )
    return Message(
        "{best} makes set {number} of {sets}, when they have {theirs}; {other} passes it up.",
        best=pair.best,
        number=len(ours.kept),
        sets=SETS_TO_WIN,
        theirs=len(pair.their_kept),
        other=pair.other,
    )


def in_waiting(pair: Comparison) -> Iterator[Edge]:
    """What a draw may bring, beside the set that is passed up."""
    ours, now, view = pair.ours, pair.theirs.lines, pair.view
    draws = ours.unseen if view.deck_size else view.pile
    richer = [lines for lines in ours.richest_pungs(draws) if total(lines) > total(now)]
    if not richer:
        return
    richest, size = max(richer, key=total), sum(total(one) - total(now) for one in richer)
    earned = 0 if pair.theirs.outcome else total(ours.lines)
    most, pattern = in_points(total(richest) - earned), pair.pattern(richest, now)
    is_next_draw_known = not ours.discards or view.deck_size > _MOST_DRAWN_IN_A_TURN
    if len(richer) == len(draws) and is_next_draw_known:
        sentence = Message(
            "{best} pays more on every draw, up to {points} with {pattern}; {other} pays {fewer}.",
            best=pair.best,
            points=most,
            pattern=pattern,
            other=pair.other,
            fewer=total(now) - earned,
        )
        yield Edge(LIVE_CARD * size, sentence)
    elif view.deck_size:
        sentence = Message(
            "{best} plays for more: {cards} of {unseen} unseen cards would pay more, "
            "up to {points} with {pattern}; {other} pays {fewer}.",
            best=pair.best,
            cards=len(richer),
            unseen=len(draws),
            points=most,
            pattern=pattern,
            other=pair.other,
            fewer=total(now) - earned,
        )
        yield Edge(LIVE_CARD * size, sentence)
