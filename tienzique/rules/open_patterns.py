"""What score cards may become: after one more set, and by the end of the round."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache

from core.rules.moves import Move
from tienzique.rules.cards import DECK, FACES, PATTERN_IDS, SETS_TO_WIN, Card, Cards, Face
from tienzique.rules.notation import set_parts
from tienzique.rules.scoring import is_winning_draw, score
from tienzique.rules.view import View


def after_keeping(view: View, keeping: Move) -> tuple[Cards, bool]:
    """The score cards that a set would leave, and whether it would be a winning draw."""
    _, kept, taken = set_parts(keeping)
    cards = (*view.score_cards[view.active], kept)
    return cards, is_winning_draw(cards, taken)


@lru_cache(maxsize=256)
def open_patterns(kept: Cards, out_of_play: Cards = ()) -> tuple[str, ...]:
    """Those that can still be scored, in the table's order.

    `score` is the judge. It is shown a few dozen likely ways to go on, not all the thousands.
    """
    spare = list((Counter(DECK) - Counter(kept + out_of_play)).elements())
    room = SETS_TO_WIN - len(kept)
    found = {
        pattern.id
        for more in _ways_to_go_on(kept, spare)
        for number in range(min(room, len(more)) + 1)
        for pattern in score([*kept, *more[:number]])
    }
    return tuple(pattern for pattern in PATTERN_IDS if pattern in found)


def _ways_to_go_on(kept: Cards, spare: list[Card]) -> Iterator[list[Card]]:
    def one_of_each_new(
        trait: Callable[[Face], object], among: Callable[[Face], bool]
    ) -> list[Card]:
        held = {trait(FACES[card]) for card in kept}
        by_trait = {trait(FACES[card]): card for card in spare if among(FACES[card])}
        return [card for value, card in by_trait.items() if value not in held]

    for colour in {face.colour for face in FACES.values()}:
        yield [card for card in spare if FACES[card].colour == colour]
    for rank in {face.rank for face in FACES.values()}:
        yield [card for card in spare if FACES[card].rank == rank]
    yield [card for card in spare if FACES[card].is_word]
    yield one_of_each_new(lambda face: face.colour, lambda face: True)
    yield one_of_each_new(lambda face: face.rank, lambda face: face.is_direction)
    numbers = one_of_each_new(lambda face: face.number, lambda face: face.number > 0)
    for start in range(len(numbers)):
        yield numbers[start:]
