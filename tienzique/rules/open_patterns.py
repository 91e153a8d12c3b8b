"""What score cards may become: after one more set, and by the end of the round."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from tienzique.rules.cards import PATTERN_IDS, SETS_TO_WIN, Card, Cards, Face
from tienzique.rules.moves import MakeSet
from tienzique.rules.params import Rules
from tienzique.rules.scoring import is_winning_draw, score
from tienzique.rules.view import View


def after_keeping(view: View, made: MakeSet) -> tuple[Cards, bool]:
    """The score cards that a set would leave, and whether it would be a winning draw."""
    cards = (*view.score_cards[view.active], made.kept)
    return cards, is_winning_draw(cards, made.taken)


@lru_cache(maxsize=256)
def open_patterns(kept: Cards, rules: Rules, out_of_play: Cards = ()) -> tuple[str, ...]:
    """The patterns that can still be scored with these score cards, in the table's order.

    `score` is the judge. It is shown a few dozen likely ways to go on, not all the thousands.
    """
    spare = list((Counter(rules.deck) - Counter(kept + out_of_play)).elements())
    room = SETS_TO_WIN - len(kept)
    found = {
        pattern.id
        for more in _ways_to_go_on(kept, spare, rules.faces)
        for number in range(min(room, len(more)) + 1)
        for pattern in score([*kept, *more[:number]], rules)
    }
    return tuple(pattern for pattern in PATTERN_IDS if pattern in found)


def _ways_to_go_on(
    kept: Cards, spare: list[Card], faces: Mapping[Card, Face]
) -> Iterator[list[Card]]:
    def one_of_each_new(
        trait: Callable[[Face], object], among: Callable[[Face], bool]
    ) -> list[Card]:
        held = {trait(faces[card]) for card in kept}
        by_trait = {trait(faces[card]): card for card in spare if among(faces[card])}
        return [card for value, card in by_trait.items() if value not in held]

    for colour in {face.colour for face in faces.values()}:
        yield [card for card in spare if faces[card].colour == colour]
    for rank in {face.rank for face in faces.values()}:
        yield [card for card in spare if faces[card].rank == rank]
    yield [card for card in spare if faces[card].is_word]
    yield one_of_each_new(lambda face: face.colour, lambda face: True)
    yield one_of_each_new(lambda face: face.rank, lambda face: face.is_direction)
    numbers = one_of_each_new(lambda face: face.number, lambda face: face.number > 0)
    for start in range(len(numbers)):
        yield numbers[start:]
