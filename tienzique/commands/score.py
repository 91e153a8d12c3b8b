"""`tienzique score`: what five cards are worth."""

from argparse import ArgumentParser, Namespace

from core.log.headers import uncommented
from core.rules.errors import GameError, LogError
from core.rules.words import counted, split_words
from tienzique.rules.cards import DECK, SETS_TO_WIN, Cards
from tienzique.rules.notation import CARD
from tienzique.rules.scoring import overused, score, total
from tienzique.screens.names import line_by_line
from tui.plain.streams import complain, read_line, say, say_json
from tui.presentation.presentation import Command


def read_hand(text: str) -> Cards:
    cards = tuple(map(CARD.read, split_words(text)))
    if len(cards) != SETS_TO_WIN:
        raise GameError(f"a hand is {SETS_TO_WIN} score cards, not {len(cards)}")
    if extra := overused(cards):
        raise GameError(
            f"no hand has {cards.count(extra)} of {extra}: the deck has {DECK.count(extra)}"
        )
    return cards


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "cards", metavar="CARD", nargs="+", help="five cards, or - for a hand a line"
    )
    parser.add_argument(
        "--winning-draw", action="store_true", default=False, help="the last set was a pung"
    )
    parser.add_argument(
        "--json", action="store_true", default=False, help="one line of JSON a hand"
    )


def _report(cards: Cards, args: Namespace) -> None:
    patterns = score(cards, args.winning_draw)
    if args.json:
        say_json(
            {"total": total(patterns), "patterns": [pattern._asdict() for pattern in patterns]}
        )
    else:
        say(counted(total(patterns), "point") + (f": {line_by_line(patterns)}" if patterns else ""))


def _run(args: Namespace) -> int:
    if args.cards != ["-"]:
        _report(read_hand(" ".join(args.cards)), args)
        return 0
    status = 0
    for number, line in enumerate(iter(read_line, None), 1):
        try:
            if hand := uncommented(line).strip():
                _report(read_hand(hand), args)
        except GameError as error:
            # It keeps its line in the output, so that later results stay beside their hands.
            complain(str(LogError("-", number, str(error))))
            say_json({"error": str(error), "line": number}) if args.json else say("?")
            status = 1
    return status


SCORE = Command("score", "score five cards", _add_arguments, _run)
