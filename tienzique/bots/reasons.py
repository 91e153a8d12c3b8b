"""Why one move beats another, as one sentence of cards and counts."""

from collections.abc import Iterator
from typing import NamedTuple

from core.rules.messages import Message, Plural, all_of
from core.rules.moves import Move
from tienzique.bots.counting import discards_of, left_after
from tienzique.bots.expected_points import expected_points
from tienzique.bots.planner import Planner
from tienzique.rules.cards import SETS_TO_WIN, SPARROW, Card, Cards
from tienzique.rules.moves import MakeSet, read
from tienzique.rules.open_patterns import after_keeping, outcome_after
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import score, total
from tienzique.rules.sets import keeps_by_out, sets_in
from tienzique.rules.view import View

NO_CHOW = Message("You have no chow to make.")
MAKES_A_SET = Message("It makes a set.")

# Roughly what each advantage is worth, in expected points. They only pick the reason to give.
_LIVE_CARD = 0.1
_CHOW_FED = 2.5
_SPARROW_HELD = 3.0
_SET_IN_HAND = 1.0
_CARD_IN_HAND = 0.4
_WORTH_SAYING = 0.05
_MOST_RANKS_NAMED = 3


class _After(NamedTuple):
    """What a move leaves."""

    made: MakeSet | None
    kept: Cards
    hand: Cards
    discards: Cards
    live: Cards
    """The unseen cards that would make a set."""
    feed: int
    """The chance in a hundred that its discards offer a chow."""


class _Edge(NamedTuple):
    """One way in which a move is better than another."""

    size: float
    sentence: Message


class Reasons:
    """Words the differences between the moves of one decision."""

    def __init__(self, view: View, planner: Planner) -> None:
        self._view, self._rules, self._planner = view, view.rules, planner
        self._kept, self._points = view.score_cards[view.active], expected_points(view.rules)
        self._their_sets = len(view.score_cards[opponent(view.active)])

    def why(self, best: Move, other: Move) -> Message:
        """The greatest advantage of the best move, or else what it does."""
        ours, theirs = self._after(best), self._after(other)
        if ending := self._of_ending(ours, theirs):
            return ending
        if ours.made and not theirs.made:
            return self._of_making(ours)
        if theirs.made and not ours.made and len(theirs.kept) == SETS_TO_WIN:
            return self._of_playing_on(ours, theirs.made)
        edges = [*self._in_safety(ours, theirs), *self._in_sparrows(ours, theirs)]
        if theirs.made and not ours.made:
            edges += self._in_waiting(ours, theirs.made.kept)
        elif ours.made:
            edges += [*self._in_score_card(ours, theirs), *self._in_hand(ours, theirs)]
        elif best != other:
            edges += self._in_card_held(*theirs.discards, *ours.discards)
            edges += self._in_hand(ours, theirs)
        size, sentence = max(edges, key=lambda edge: edge.size, default=(0, NO_CHOW))
        if size >= _WORTH_SAYING:
            return sentence
        return self._of_making(ours) if ours.made else self._of_waiting(ours)

    def _after(self, move: Move) -> _After:
        made, hand = read(move), left_after(move, self._view.hands[self._view.active])
        wanted = keeps_by_out(hand, self._rules)
        return _After(
            made if isinstance(made, MakeSet) else None,
            (*self._kept, made.kept) if isinstance(made, MakeSet) else self._kept,
            hand,
            discards_of(move),
            live=tuple([card for card in self._view.unseen() if card in wanted]),
            feed=round(100 * self._planner.guesses.feed(*discards_of(move))),
        )

    def _of_ending(self, ours: _After, theirs: _After) -> Message | None:
        """A move that ends the round speaks for itself."""
        view = self._view
        won, other = (after.made and outcome_after(view, after.made) for after in (ours, theirs))
        if not (outcome := won or other):
            return None
        us, them = outcome.scores[view.active - 1], outcome.scores[opponent(view.active) - 1]
        if not won:
            if not outcome.winners or us > them:
                return None
            return Message(
                "A set now would end the game at {ours} to {theirs}.", ours=us, theirs=them
            )
        if won.winners and us > them:
            return Message("It wins the game, {ours} to {theirs}.", ours=us, theirs=them)
        if won.winners and us == them:
            return Message("It ties the game at {points}.", points=us)
        points = us - view.totals[view.active]
        if other and (fewer := other.scores[view.active - 1] - view.totals[view.active]) < points:
            return Message(
                "It takes the round with {more} against {fewer}.", more=points, fewer=fewer
            )
        return Plural(
            "It takes the round with {points}, when they have {count} set.",
            "It takes the round with {points}, when they have {count} sets.",
            self._their_sets,
            points=points,
        )

    def _of_playing_on(self, ours: _After, declined: MakeSet) -> Message:
        cards, winning_draw = after_keeping(self._view, declined)
        points = total(score(cards, self._rules, winning_draw))
        if not (richer := self._gains_by_waiting(ours, declined.kept)):
            return Message(
                "Going out pays only {points}, and they have {theirs} of {sets} sets.",
                points=points,
                theirs=self._their_sets,
                sets=SETS_TO_WIN,
            )
        return Plural(
            "Going out pays {points} now; {count} unseen card would pay more.",
            "Going out pays {points} now; {count} unseen cards would pay more.",
            len(richer),
            points=points,
        )

    def _of_making(self, ours: _After) -> Message:
        return pattern_earned(self._kept, ours.kept[-1], self._rules) or Message(
            "It makes set {number} of {sets}, when they have {theirs}.",
            theirs=self._their_sets,
            number=len(ours.kept),
            sets=SETS_TO_WIN,
        )

    def _of_waiting(self, ours: _After) -> Message:
        if not ours.discards:
            return Plural(
                "It keeps your hand whole, with {count} card live.",
                "It keeps your hand whole, with {count} cards live.",
                len(ours.live),
            )
        return Plural(
            "It leaves {count} card live, at a {risk}% risk of a chow.",
            "It leaves {count} cards live, at a {risk}% risk of a chow.",
            len(ours.live),
            risk=ours.feed,
        )

    def _in_safety(self, ours: _After, theirs: _After) -> Iterator[_Edge]:
        if ours.discards:  # a draw's is still to come
            urgency = 2 if self._their_sets == SETS_TO_WIN - 1 else 1
            yield _Edge(
                _CHOW_FED * urgency * (theirs.feed - ours.feed) / 100,
                Message(
                    "Its risk of feeding a chow is {less}% against {more}%.",
                    less=ours.feed,
                    more=theirs.feed,
                ),
            )

    def _in_sparrows(self, ours: _After, theirs: _After) -> Iterator[_Edge]:
        if theirs.kept[len(self._kept) :] != (SPARROW,):
            yield _Edge(
                _SPARROW_HELD * (ours.hand.count(SPARROW) - theirs.hand.count(SPARROW)),
                Plural(
                    "It saves a sparrow, and {count} card is live.",
                    "It saves a sparrow, and {count} cards are live.",
                    len(ours.live),
                ),
            )

    def _in_waiting(self, ours: _After, passed_up: Card) -> Iterator[_Edge]:
        richer = self._gains_by_waiting(ours, passed_up)
        yield _Edge(
            _LIVE_CARD * sum(richer),
            Plural(
                "Waiting pays: {count} unseen card makes a richer set.",
                "Waiting pays: {count} unseen cards make a richer set.",
                len(richer),
            ),
        )
        yield _Edge(
            _WORTH_SAYING,
            Plural(
                "It passes up a set that adds {points}, and keeps {count} card live.",
                "It passes up a set that adds {points}, and keeps {count} cards live.",
                len(ours.live),
                points=self._adds(passed_up, self._kept),
            ),
        )

    def _gains_by_waiting(self, ours: _After, passed_up: Card) -> list[float]:
        """For each live card that would promise more than the score card passed up, how much."""
        ahead, keeps = self._points.ahead(self._kept), keeps_by_out(ours.hand, self._rules)
        gains = [max(map(ahead.__getitem__, keeps[card])) - ahead[passed_up] for card in ours.live]
        return [gain for gain in gains if gain > 0]

    def _in_score_card(self, ours: _After, theirs: _After) -> Iterator[_Edge]:
        outlook = self._planner.stakes.outlook
        (sure, expected), (other_sure, other) = outlook(ours.kept), outlook(theirs.kept)
        still_open = self._points.open_colour_patterns
        only_ours = [p for p in still_open(ours.kept) if p not in still_open(theirs.kept)]
        if sure > other_sure and (earned := pattern_earned(self._kept, ours.kept[-1], self._rules)):
            yield _Edge(max(_WORTH_SAYING, expected - other), earned)
        elif only_ours and len(ours.kept) > SETS_TO_WIN // 2:  # any sooner, it is too far off
            price = self._rules.prices[only_ours[0]]
            yield _Edge(
                expected - other,
                Message(
                    "It keeps {pattern} open, which pays {points}.",
                    pattern=price.title,
                    points=price.points[0],
                ),
            )
        else:
            yield _Edge(
                expected - other,
                Message(
                    "Keeping {card} promises {more} points against {fewer}.",
                    card=self._rules.faces[ours.kept[-1]].title,
                    more=f"{expected:.1f}",
                    fewer=f"{other:.1f}",
                ),
            )
        for card in dict.fromkeys(ours.hand):
            if (gain := self._adds(card, ours.kept)) > max(
                (self._adds(held, theirs.kept) for held in theirs.hand), default=0
            ):
                yield self._for_holding(card, gain)

    def _in_hand(self, ours: _After, theirs: _After) -> Iterator[_Edge]:
        if sets_in(ours.hand, self._rules) and not sets_in(theirs.hand, self._rules):
            yield _Edge(_SET_IN_HAND, Message("It leaves you a set in hand for your next turn."))
        if (more := len(ours.live) - len(theirs.live)) > 0:
            yield _Edge(_LIVE_CARD * more, self._for_live_cards(ours.live, theirs.live))

    def _in_card_held(self, card: Card, instead: Card) -> Iterator[_Edge]:
        ahead = self._points.ahead(self._kept)
        if (gain := self._adds(card, self._kept)) > max(0, self._adds(instead, self._kept)):
            yield self._for_holding(card, gain)
        yield _Edge(
            _CARD_IN_HAND * (ahead[card] - ahead[instead]) / 2,
            Message(
                "Holding {card} promises {more} points against {fewer}.",
                card=self._rules.faces[card].title,
                more=f"{ahead[card]:.1f}",
                fewer=f"{ahead[instead]:.1f}",
            ),
        )

    def _for_live_cards(self, ours: Cards, theirs: Cards) -> Message:
        faces = self._rules.faces
        ranks = dict.fromkeys(faces[c].rank_title for c in ours if c not in (*theirs, SPARROW))
        if not 0 < len(ranks) <= _MOST_RANKS_NAMED:
            return Plural(
                "It keeps {count} card live against {fewer}.",
                "It keeps {count} cards live against {fewer}.",
                len(ours),
                fewer=len(theirs),
            )
        (only, *more) = ranks
        return Plural(
            "It keeps {ranks} live: {count} card against {fewer}.",
            "It keeps {ranks} live: {count} cards against {fewer}.",
            len(ours),
            # Translators: every card of one rank. Alone, "5" would be read as a count.
            ranks=all_of(ranks) if more else Message("the {rank}s", rank=only),
            fewer=len(theirs),
        )

    def _adds(self, card: Card, kept: Cards) -> int:
        return self._points.so_far((*kept, card)) - self._points.so_far(kept)

    def _for_holding(self, card: Card, gain: int) -> _Edge:
        return _Edge(
            _CARD_IN_HAND * gain,
            Message(
                "It holds {card}, which would add {points} as a score card.",
                card=self._rules.faces[card].title,
                points=gain,
            ),
        )


def pattern_earned(kept: Cards, card: Card, rules: Rules) -> Message | None:
    """The reason to keep a card that adds points at once, if it does."""
    before, after = score(kept, rules), score((*kept, card), rules)
    if total(after) <= total(before):
        return None
    new = [pattern for pattern in after if after.count(pattern) > before.count(pattern)]
    richest = max(new, key=lambda pattern: pattern.points)
    return Plural(
        "It adds {count} point, for {pattern}.",
        "It adds {count} points, for {pattern}.",
        total(after) - total(before),
        pattern=rules.prices[richest.id].title,
    )
