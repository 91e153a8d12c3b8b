"""Why one move beats another: one sentence that names both, and that anybody could check."""

from collections.abc import Mapping

from core.rules.messages import Message
from core.rules.moves import Move
from tienzique.bots import edges, timing
from tienzique.bots.comparison import WORTH_SAYING, Comparison
from tienzique.bots.upshot import Upshot


def reason_for_the_best(
    played: Move, chances: Mapping[Move, float], upshots: Mapping[Move, Upshot]
) -> tuple[Move, Message]:
    """A rival to the best move, and why it is the worse.

    It is the move played, or else the first that plainly differs, sets before others.
    """
    best, *others = chances
    rivals = [played] if played != best else sorted(others, key=lambda m: not upshots[m].made)
    for rival in rivals:
        pair = Comparison(upshots[best], upshots[rival], upshots.values())
        if chances[rival] < chances[best] and (reason := plain_difference(pair)):
            return rival, reason
    rival = others[0] if played == best else played
    pair = Comparison(upshots[best], upshots[rival], upshots.values())
    if chances[rival] == chances[best]:
        return rival, Message(
            "{best} gives the same chance as {other}.", best=pair.best, other=pair.other
        )
    return rival, Message(
        "{best} over {other} is a close judgement: no plain difference explains it.",
        best=pair.best,
        other=pair.other,
    )


def plain_difference(pair: Comparison) -> Message | None:
    """The greatest in the best move's favour, if any is worth saying."""
    ours, theirs = pair.ours, pair.theirs
    if ours.outcome:
        return timing.of_going_out(pair)
    if theirs.outcome:
        return timing.of_playing_on(pair)
    if ours.made and not theirs.made:
        return timing.of_taking(pair)
    ways = [edges.in_sparrows, edges.in_live_cards, edges.in_discards, edges.in_score_cards]
    if theirs.made and not ours.made:
        ways.append(timing.in_waiting)
    else:
        ways += [edges.in_sets_held, edges.in_cards_held]
    found = [edge for way in ways for edge in way(pair) if edge.size >= WORTH_SAYING]
    return max(found, key=lambda edge: edge.size).sentence if found else None
