"""What score cards may become: after one more set, and by the end of the round."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from math import comb, prod
from typing import NamedTuple

from core.rules.game import Outcome
from core.rules.moves import Seat, less
from tienzique.rules.cards import SETS_TO_WIN, Cards, Face
from tienzique.rules.flow import outcome_of
from tienzique.rules.moves import MakeSet
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import is_winning_draw, points_for, score, total
from tienzique.rules.view import View

_CHOICE = 1.5
"""How much likelier a wanted card is than by luck, since a set offers three to choose from."""


class Opening(NamedTuple):
    """A pattern that can still be scored, or scored higher, and the shortest way there."""

    pattern: str
    points: int
    """What it would pay in all."""
    earned: int
    """What it pays already."""
    needed: int
    """How many more score cards it takes."""
    wanted: Cards
    """Each card that could be one of those, in standard order."""
    ways: int
    """About how many choices of those cards would do."""
    left: int
    """How many there are of the scarcest kind of card that it can't do without."""


class _Way(NamedTuple):
    pattern: str
    wanted: Cards
    more: Cards
    """An order in which to keep some of those."""
    kinds: tuple[int, ...] = ()
    """Where it takes one of each kind, how many cards each has."""


def after_keeping(view: View, made: MakeSet) -> tuple[Cards, bool]:
    """The score cards that a set would leave, and whether it would be a winning draw."""
    cards = (*view.score_cards[view.active], made.kept)
    return cards, is_winning_draw(cards, made.taken)


def outcome_after(view: View, made: MakeSet) -> Outcome | None:
    """How the game would stand if this set is the one that wins the round; otherwise None."""
    cards, winning_draw = after_keeping(view, made)
    if len(cards) < SETS_TO_WIN:
        return None
    totals = dict(view.totals)
    totals[view.active] += total(score(cards, view.rules, winning_draw))
    return outcome_of(totals, over=view.rules.is_last_round(view.round))


def points_needed(view: View) -> dict[Seat, int]:
    """While the last round is played, what a player who is behind must score in it to win."""
    if not view.rules.is_last_round(view.round) or len(view.results) == view.round:
        return {}
    behind = {seat: view.totals[opponent(seat)] - own for seat, own in view.totals.items()}
    return {seat: points + 1 for seat, points in behind.items() if points > 0}


@lru_cache(maxsize=256)
def open_patterns(kept: Cards, rules: Rules, out_of_play: Cards) -> tuple[Opening, ...]:
    """What these score cards can still earn, the most promising first.

    The scoring is the judge. It is shown a few dozen likely ways to go on, not all the thousands.
    """
    spare = less(rules.deck, kept + out_of_play)
    found: dict[str, Opening] = {}
    so_far = cache(partial(points_for, cards=kept, rules=rules))
    for pattern, wanted, more, kinds in _ways_to_go_on(kept, spare, rules):
        earned, best = so_far(pattern), found.get(pattern)
        most = best.needed if best else SETS_TO_WIN - len(kept)
        for needed in range(1, min(most, len(more)) + 1):
            if (points := points_for(pattern, kept + more[:needed], rules)) > earned:
                ways = prod(kinds) if kinds else comb(len(wanted), needed)
                left = min(kinds, default=len(wanted))
                if best and best.needed == needed:
                    wanted = tuple(filter({*wanted, *best.wanted}.__contains__, spare))
                    ways += best.ways
                    left = len(wanted) if needed == 1 else max(left, best.left)
                found[pattern] = Opening(pattern, points, earned, needed, wanted, ways, left)
                break

    def promise(way: Opening) -> float:
        """The points to gain, times a rough chance of gaining them."""
        return (
            (way.points - way.earned)
            * way.ways
            * comb(SETS_TO_WIN - len(kept), way.needed)
            / comb(len(spare), way.needed)
            * _CHOICE**way.needed
        )

    return tuple(sorted(found.values(), key=promise, reverse=True))


def _ways_to_go_on(kept: Cards, spare: Cards, rules: Rules) -> Iterator[_Way]:
    faces = rules.faces

    def those(test: Callable[[Face], bool]) -> Cards:
        return tuple([card for card in spare if test(faces[card])])

    def one_of_each_new(pattern: str, trait: Callable[[Face], str], among: Cards) -> _Way:
        held = {trait(faces[card]) for card in kept}
        new = tuple([card for card in among if trait(faces[card]) not in held])
        kinds = Counter(trait(faces[card]) for card in new)
        one_each = {trait(faces[card]): card for card in new}
        return _Way(pattern, new, tuple(one_each.values()), tuple(kinds.values()))

    for trait, patterns in (
        (_colour, ("flush", "white-flush", "king-of-sparrows")),
        (_rank, ("pair", "three-of-a-kind", "four-of-a-kind")),
    ):
        alike: dict[str, Cards] = {trait(faces[card]): () for card in kept}  # the nearest first
        for card in spare:
            alike[trait(faces[card])] = (*alike.get(trait(faces[card]), ()), card)
        yield from (_Way(name, cards, cards) for name in patterns for cards in alike.values())
    words = those(lambda face: face.is_word)
    directions = those(lambda face: face.is_direction)
    yield _Way("honors", words, words)
    yield one_of_each_new("all-directions", _rank, directions)
    yield one_of_each_new("elements", _colour, spare)
    # One word at a time, since the last direction turns Words into another pattern.
    for word in one_of_each_new("words", _rank, words).more:
        same = tuple([card for card in words if _rank(faces[card]) == _rank(faces[word])])
        yield _Way("words", same, (word,))
    for low in sorted({face.number for face in faces.values()} - {0}):
        run = range(low, low + SETS_TO_WIN)
        if all(faces[card].number in run for card in kept):
            in_it = tuple([card for card in spare if faces[card].number in run])
            yield one_of_each_new("dare-dragon", _rank, in_it)


def _colour(face: Face) -> str:
    return face.colour


def _rank(face: Face) -> str:
    return face.rank
