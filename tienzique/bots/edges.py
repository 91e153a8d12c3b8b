"""The reasons for one card over another: to keep, to hold or to discard."""

from collections import Counter
from collections.abc import Iterator

from core.rules.messages import Message, Plural, all_of
from tienzique.bots.comparison import LIVE_CARD, WORTH_SAYING, Comparison, Edge, in_points, ranks_of
from tienzique.bots.upshot import Lines, Upshot, lines_of
from tienzique.rules.cards import SETS_TO_WIN, SPARROW, Card, Cards
from tienzique.rules.open_patterns import Opening
from tienzique.rules.scoring import total

# The sizes of edges.
_CHOW_FED = 2.5
_SPARROW_HELD = 3.0
_SET_IN_HAND = 1.0
_CARD_IN_HAND = 0.4

_LEAST_RISK_SAID = 0.06
"""A smaller gap may be only the error of the hands that were sampled."""
_MOST_NAMED, _FARTHEST_PATTERN = 3, 3


def in_score_cards(pair: Comparison) -> Iterator[Edge]:
    """What the score cards earn now, or else what they could still."""
    ours, theirs, outlook = pair.ours, pair.theirs, pair.ours.planner.stakes.outlook
    size = outlook(ours.kept)[1] - outlook(theirs.kept)[1]
    if ours.made and total(ours.lines) > total(theirs.lines):
        earned = total(lines_of(ours.kept[:-1], pair.rules))
        sentence = Message(
            "{best} adds {points}, for {pattern}; {other} adds {fewer}.",
            best=pair.best,
            points=in_points(total(ours.lines) - earned),
            pattern=pair.pattern(ours.lines, theirs.lines),
            other=pair.other,
            fewer=total(theirs.lines) - earned,
        )
        yield Edge(max(WORTH_SAYING, size), sentence)
    elif size >= WORTH_SAYING:
        differences = filter(None, (_of_opening(pair, way) for way in _near_patterns(pair)))
        if first := next(differences, None):
            yield Edge(size, first)


def _near_patterns(pair: Comparison) -> list[Opening]:
    """Those worth aiming at, of which neither move has earned any."""
    earned = {line.id for line in (*pair.ours.lines, *pair.theirs.lines)}
    ways = pair.ours.openings.values()
    return [w for w in ways if w.needed <= _FARTHEST_PATTERN and w.pattern not in earned]


def _of_opening(pair: Comparison, way: Opening) -> Message | None:
    rival, pattern = pair.theirs.openings.get(way.pattern), pair.title(way.pattern)
    if not rival:
        return Message(
            "{best} leaves {pattern} open, which pays {points}; {other} rules it out.",
            best=pair.best,
            pattern=pattern,
            points=way.points,
            other=pair.other,
        )
    if way.needed < rival.needed:
        return Plural(
            "{best} leaves you {count} score card from {pattern}, which pays {points}; "
            "{other} leaves you {more}.",
            "{best} leaves you {count} score cards from {pattern}, which pays {points}; "
            "{other} leaves you {more}.",
            way.needed,
            best=pair.best,
            pattern=pattern,
            points=way.points,
            other=pair.other,
            more=rival.needed,
        )
    if way.needed == rival.needed == 1 and way.left > rival.left + 1:
        return Message(
            "{best} leaves {cards} cards in play that would make {pattern}; "
            "{other} leaves {fewer}.",
            best=pair.best,
            cards=way.left,
            pattern=pattern,
            other=pair.other,
            fewer=rival.left,
        )
    return None


def in_sparrows(pair: Comparison) -> Iterator[Edge]:
    """The sparrows that stay in hand."""
    saved = pair.ours.hand.count(SPARROW) - pair.theirs.hand.count(SPARROW)
    sentence = Message(
        "{best} leaves a wild sparrow in your hand; after {other}, it is gone.",
        best=pair.best,
        other=pair.other,
    )
    yield Edge(_SPARROW_HELD * saved, sentence)


def in_sets_held(pair: Comparison) -> Iterator[Edge]:
    """A whole set that stays in hand."""
    if pair.ours.sets_in_hand and not pair.theirs.sets_in_hand:
        sentence = Message(
            "{best} leaves {set} in hand, a set for your next turn; {other} leaves none.",
            best=pair.best,
            set=ranks_of(pair.ours.sets_in_hand[0], pair.rules),
            other=pair.other,
        )
        yield Edge(_SET_IN_HAND, sentence)


def in_live_cards(pair: Comparison) -> Iterator[Edge]:
    """How many cards the hand waits for."""
    ours, theirs = pair.ours.live, pair.theirs.live
    if len(ours) > len(theirs) and pair.view.deck_size:
        sentence = Plural(
            "{best} leaves {count} card live, namely {cards}; {other} leaves {fewer}.",
            "{best} leaves {count} cards live, including {cards}; {other} leaves {fewer}.",
            len(ours),
            best=pair.best,
            cards=_most_of(pair, tuple([card for card in ours if card not in theirs])),
            other=pair.other,
            fewer=len(theirs),
        )
        # Any hand has more than the two or three cards that a set leaves.
        is_fair = len(pair.ours.hand) == len(pair.theirs.hand)
        yield Edge(LIVE_CARD * (len(ours) - len(theirs) if is_fair else 1), sentence)


def _most_of(pair: Comparison, cards: Cards) -> Message:
    """A few names for unseen cards. All that there are of a rank go by that."""
    faces = pair.rules.faces
    unseen = Counter(faces[card].rank for card in pair.ours.unseen)
    here = Counter(faces[card].rank for card in cards)
    names = Counter(
        # Translators: every card of one rank. Alone, "5" would be read as a count.
        Message("the {rank}s", rank=face.rank_title)
        if here[face.rank] == unseen[face.rank] > 1
        else face.title
        for face in map(faces.__getitem__, cards)
    )
    most = dict(names.most_common(_MOST_NAMED))
    return all_of(name for name in names if name in most)


def in_cards_held(pair: Comparison) -> Iterator[Edge]:
    """What a card that stays in hand would do as a score card."""
    ours, theirs = pair.ours, pair.theirs
    only_ours = [card for card in ours.hand if card not in theirs.hand]
    only_theirs = [card for card in theirs.hand if card not in ours.hand]
    is_one_tray = ours.kept == theirs.kept
    rivals = only_theirs if is_one_tray else theirs.hand
    to_beat = max([0, *(_gain(theirs, card) for card in rivals)])
    for card in only_ours if is_one_tray else ours.hand:
        if (gain := _gain(ours, card)) > to_beat:
            yield Edge(_CARD_IN_HAND * (gain - to_beat), _of_holding(pair, card, gain))
    for way in _near_patterns(pair) if is_one_tray else ():
        steps = [card for card in only_ours if card in way.wanted]
        if way.needed > 1 and steps and set(only_theirs).isdisjoint(way.wanted):
            sentence = Message(
                "{best} holds on to {card}, a step towards {pattern}, which pays {points}; "
                "{other} lets it go.",
                best=pair.best,
                card=pair.rules.faces[steps[0]].title,
                pattern=pair.title(way.pattern),
                points=way.points,
                other=pair.other,
            )
            if (size := ours.promise - theirs.promise) > 0:
                yield Edge(max(WORTH_SAYING, size), sentence)
            return


def _of_holding(pair: Comparison, card: Card, gain: int) -> Message:
    ours, title = pair.ours, pair.rules.faces[card].title
    pattern = pair.pattern(ours.lines_with(card), ours.lines)
    if ours.kept == pair.theirs.kept:
        return Message(
            "{best} holds on to {card}, which would add {points} for {pattern}; "
            "{other} lets it go.",
            best=pair.best,
            card=title,
            points=in_points(gain),
            pattern=pattern,
            other=pair.other,
        )
    return Message(
        "{best} lets {card} in your hand add {points} next, for {pattern}; "
        "after {other} none adds as much.",
        best=pair.best,
        card=title,
        points=in_points(gain),
        pattern=pattern,
        other=pair.other,
    )


def in_discards(pair: Comparison) -> Iterator[Edge]:
    """What the other player is offered."""
    ours, theirs, kept = pair.ours, pair.theirs, pair.their_kept
    if not ours.discards:  # a draw's is still to come
        return
    if (safer := theirs.risk - ours.risk) >= _LEAST_RISK_SAID:
        sentence = Message(
            "{best} runs a risk of about {less}% of feeding a chow; {other} runs {more}%.",
            best=pair.best,
            less=round(100 * ours.risk),
            other=pair.other,
            more=round(100 * theirs.risk),
        )
        yield Edge(_CHOW_FED * (2 if len(kept) == SETS_TO_WIN - 1 else 1) * safer, sentence)
    before = lines_of(kept, pair.rules)

    def after(card: Card) -> Lines:
        return before if card == SPARROW else lines_of((*kept, card), pair.rules)

    to_beat = max(total(before), *(total(after(card)) for card in ours.discards))
    for card in theirs.discards:
        if (more := total(after(card)) - to_beat) > 0:
            sentence = Message(
                "{best} denies them {card}, which would add {points} for their {pattern}; "
                "{other} offers it.",
                best=pair.best,
                card=pair.rules.faces[card].title,
                points=in_points(total(after(card)) - total(before)),
                pattern=pair.pattern(after(card), before),
                other=pair.other,
            )
            yield Edge(more * ours.guesses.feed(card), sentence)


def _gain(upshot: Upshot, card: Card) -> int:
    """What a card would add as the next score card."""
    return total(upshot.lines_with(card)) - total(upshot.lines)
