"""The 54 cards and the scoring table's points, as data/tienzique.json gives them."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from core import data

Card = str
"""Written as in a log: r5, gE, Q."""
Cards = tuple[Card, ...]

SPARROW: Card = "Q"
SETS_TO_WIN = 5
"""Not in the data, since the scoring table speaks of five cards."""

ONE_COLOUR_RUNS = "one-colour-runs"
ONE_SPARROW = "one-sparrow"

PATTERN_IDS = (
    "flush", "white-flush", "elements", "king-of-sparrows", "dare-dragon", "pair",
    "three-of-a-kind", "four-of-a-kind", "words", "all-directions", "honors", "winning-draw",
)  # fmt: skip
_COLOURS = ("red", "green", "blue", "white")


class Face(NamedTuple):
    colour: str
    rank: str
    """A digit or a word's letter; empty for a sparrow."""
    name: str
    character: str
    number: int = 0
    is_word: bool = False
    is_direction: bool = False


class Price(NamedTuple):
    name: str
    points: tuple[int, ...]
    """One figure, except for `words`, which has one for each count."""


class CardData(NamedTuple):
    faces: Mapping[Card, Face]
    deck: Cards
    """In standard order."""
    prices: Mapping[str, Price]
    rounds: int
    hand_size: int


def read_cards(file: Path) -> CardData:
    root = data.load(file)
    faces = _read_faces(root)
    sparrows = root["sparrows"]
    deck = (*faces, *[SPARROW] * sparrows["count"].number(0, 9))
    faces[SPARROW] = Face("black", "", "sparrow", sparrows["face"].text())
    hand_size = root["hand_size"].number(3, 5)
    # Both hands, all the score cards, and a set's discards must leave something to draw.
    fewest = 2 * (hand_size + SETS_TO_WIN) + 2
    if len(deck) < fewest:
        root.refuse(f"has {len(deck)} cards, and a round needs at least {fewest}")
    prices = _read_prices(root["scoring"])
    rounds = root["rounds"].number(1, 8)
    root.warn_of_the_unread()
    return CardData(faces, deck, prices, rounds, hand_size)


def _read_faces(root: data.Entry) -> dict[Card, Face]:
    colours = {_letter(key, e): e.one_of(_COLOURS) for key, e in root["colours"].members().items()}
    faces: dict[Card, Face] = {}

    def add(group: data.Entry, entry: data.Entry, face: Face) -> None:
        for colour in group["colours"].items():
            letter = colour.one_of(list(colours))
            if (letter + face.rank).lower() in map(str.lower, faces):
                entry.refuse(f"makes a second card written {letter}{face.rank}")
            faces[letter + face.rank] = face._replace(colour=colours[letter])

    numbers, words = root["numbers"], root["words"]
    for digit, entry in numbers["faces"].members(list("123456789")).items():
        add(numbers, entry, Face("", digit, digit, entry.text(), number=int(digit)))
    for kind in ("directions", "dragons"):
        for key, entry in words[kind].members().items():
            word = Face("", _letter(key, entry), entry["name"].text(), entry["face"].text())
            add(words, entry, word._replace(is_word=True, is_direction=kind == "directions"))
    order = root["standard_order"].order_of([face.rank for face in faces.values()])
    return dict(sorted(faces.items(), key=lambda card: order.index(card[1].rank)))


def _letter(key: str, entry: data.Entry) -> str:
    if not (len(key) == 1 and key.isascii() and key.isalpha()):
        entry.refuse("must be named by one letter")
    return key


def _read_prices(table: data.Entry) -> dict[str, Price]:
    table.members(PATTERN_IDS)
    prices = {}
    for pattern in PATTERN_IDS:
        points = table[pattern]["points"]
        figures = points.items() if pattern == "words" else [points]
        if pattern == "words" and len(figures) != SETS_TO_WIN - 1:
            points.refuse("must list the points for one, two, three and four words")
        prices[pattern] = Price(table[pattern]["name"].text(), tuple(f.number() for f in figures))
    return prices


FACES, DECK, PRICES, ROUNDS, HAND_SIZE = read_cards(data.FOLDER / "tienzique.json")
FINGERPRINT = data.fingerprint(
    [(card, FACES[card].colour, FACES[card].is_direction) for card in DECK],
    [price.points for price in PRICES.values()],
    ROUNDS,
    HAND_SIZE,
)

_PLACE = {card: place for place, card in enumerate(FACES)}


def in_order(cards: Iterable[Card]) -> Cards:
    """
    >>> in_order(["Q", "rE", "w2", "r2"])
    ('r2', 'w2', 'rE', 'Q')
    """
    return tuple(sorted(cards, key=_PLACE.__getitem__))
