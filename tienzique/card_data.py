"""Reading data/tienzique.json into the standard rules. The rules themselves open no file."""

from pathlib import Path

from core import data
from core.rules.messages import Template
from tienzique.rules.cards import COLOURS, PATTERN_IDS, SETS_TO_WIN, SPARROW, Card, Face, Price
from tienzique.rules.params import Rules


def read_rules(file: Path) -> Rules:
    """The rules that a file gives, with no variant. Raises DataError."""
    root = data.load(file)
    faces = _read_faces(root)
    sparrows = root["sparrows"]
    deck = (*faces, *[SPARROW] * sparrows["count"].number(0, 9))
    faces[SPARROW] = Face("black", "", "sparrow", sparrows["face"].text())
    hand_size = root["hand_size"].number(3, 5)
    # Both hands, all the score cards, and a set's discards must leave something to draw.
    fewest = 2 * (hand_size + SETS_TO_WIN) + 2
    if len(deck) < fewest:
        root.refuse(
            Template("{entry} has too few cards: {given}, where a round needs {wanted}."),
            given=len(deck),
            wanted=fewest,
        )
    prices = _read_prices(root["scoring"])
    rounds = root["rounds"].number(1, 8)
    root.warn_of_the_unread()
    return Rules(faces, deck, prices, rounds, hand_size).under(())


def _read_faces(root: data.Node) -> dict[Card, Face]:
    colours = {_letter(key, e): e.one_of(COLOURS) for key, e in root["colours"].members().items()}
    faces: dict[Card, Face] = {}

    def add(group: data.Node, entry: data.Node, face: Face) -> None:
        for colour in group["colours"].items():
            letter = colour.one_of(list(colours))
            if (letter + face.rank).lower() in map(str.lower, faces):
                entry.refuse(
                    Template("{entry} makes a second card written {card}."), card=letter + face.rank
                )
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


def _letter(key: str, entry: data.Node) -> str:
    if not (len(key) == 1 and key.isascii() and key.isalpha()):
        entry.refuse(Template("{entry} must be named by one letter."))
    return key


def _read_prices(table: data.Node) -> dict[str, Price]:
    table.members(PATTERN_IDS)
    prices = {}
    for pattern in PATTERN_IDS:
        points = table[pattern]["points"]
        figures = points.items() if pattern == "words" else [points]
        if pattern == "words" and len(figures) != SETS_TO_WIN - 1:
            points.refuse(
                Template("{entry} must list the points for one, two, three and four words.")
            )
        prices[pattern] = Price(table[pattern]["name"].text(), tuple(f.number() for f in figures))
    return prices


def fingerprint(rules: Rules) -> str:
    """The mark that a log keeps of the card data. What goes into it can never change."""
    return data.fingerprint(
        [(card, rules.faces[card].colour, rules.faces[card].is_direction) for card in rules.deck],
        [price.points for price in rules.prices.values()],
        rules.rounds,
        rules.hand_size,
    )


STANDARD = read_rules(data.FOLDER / "tienzique.json")
"""For where there is no game yet. A game's own rules are in its view."""
