"""What score cards are worth. Fewer than five are scored too, as what they have earned so far."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tienzique.rules.cards import SETS_TO_WIN, Card, Face
from tienzique.rules.params import Rules

Faces = Sequence[Face]


class Pattern(NamedTuple):
    """One line of the scoring table that a hand has earned."""

    id: str
    points: int


def _all_five(faces: Faces, colour: str) -> bool:
    return sum(face.colour == colour for face in faces) == SETS_TO_WIN


def _of_a_kind(faces: Faces, size: int) -> int:
    ranks = [face.rank for face in faces if face.rank]
    return list(map(ranks.count, ranks)).count(size) // size


def _flush(faces: Faces) -> bool:
    return any(_all_five(faces, colour) for colour in ("red", "green", "blue"))


def _white_flush(faces: Faces) -> bool:
    return _all_five(faces, "white")


def _elements(faces: Faces) -> bool:
    return len({face.colour for face in faces}) == SETS_TO_WIN


def _king_of_sparrows(faces: Faces) -> bool:
    return sum(face.colour == "black" for face in faces) >= 3


def _dare_dragon(faces: Faces) -> bool:
    numbers = {face.number for face in faces if face.number}
    return len(numbers) == SETS_TO_WIN and max(numbers) - min(numbers) < SETS_TO_WIN


def _all_directions(faces: Faces) -> bool:
    return len({face.rank for face in faces if face.is_direction}) == 4


def _honors(faces: Faces) -> bool:
    return sum(face.is_word for face in faces) == SETS_TO_WIN


def _words(faces: Faces) -> int:
    if _all_directions(faces) or _honors(faces):
        return 0
    return len({face.rank for face in faces if face.is_word})


_TIMES_MET: dict[str, Callable[[Faces], int]] = {
    "flush": _flush,
    "white-flush": _white_flush,
    "elements": _elements,
    "king-of-sparrows": _king_of_sparrows,
    "dare-dragon": _dare_dragon,
    "pair": lambda faces: _of_a_kind(faces, 2),
    "three-of-a-kind": lambda faces: _of_a_kind(faces, 3),
    "four-of-a-kind": lambda faces: _of_a_kind(faces, 4),
    "words": _words,
    "all-directions": _all_directions,
    "honors": _honors,
}


def score(cards: Iterable[Card], rules: Rules, winning_draw: bool = False) -> tuple[Pattern, ...]:
    """Every line of the scoring table that applies to these score cards, in the table's order."""
    faces = [rules.faces[card] for card in cards]
    patterns: list[Pattern] = []
    for pattern, times_met in _TIMES_MET.items():
        if times := times_met(faces):
            patterns += _lines(pattern, times, rules)
    if winning_draw:
        patterns.append(Pattern("winning-draw", rules.prices["winning-draw"].points[0]))
    return tuple(patterns)


def points_for(pattern: str, cards: Iterable[Card], rules: Rules) -> int:
    """What these score cards earn by one pattern alone."""
    times = _TIMES_MET[pattern]([rules.faces[card] for card in cards])
    return total(_lines(pattern, times, rules)) if times else 0


def _lines(pattern: str, times: int, rules: Rules) -> list[Pattern]:
    points = rules.prices[pattern].points
    if pattern == "words":  # one line, priced by how many there are
        return [Pattern(pattern, points[times - 1])]
    return [Pattern(pattern, points[0])] * times


def is_winning_draw(score_cards: Sequence[Card], taken: Card | None) -> bool:
    """Was the set that gave the last of these cards the fifth, and made without a discard?"""
    return len(score_cards) == SETS_TO_WIN and taken is None


def total(patterns: Iterable[Pattern]) -> int:
    """What the lines come to."""
    return sum(pattern.points for pattern in patterns)


def overused(cards: Iterable[Card], rules: Rules) -> Card | None:
    """A card that is here more often than the deck has it."""
    return next(
        (card for card, held in Counter(cards).items() if held > rules.deck.count(card)), None
    )
