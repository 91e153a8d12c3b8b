"""`tienzique score`: what five cards are worth."""

from argparse import ArgumentParser, Namespace

from core.log.headers import uncommented
from core.rules.errors import GameError, located
from core.rules.messages import Message
from core.rules.words import split_words
from tienzique.card_data import STANDARD
from tienzique.rules.cards import SETS_TO_WIN, Cards
from tienzique.rules.moves import card_slot
from tienzique.rules.scoring import overused, score, total
from tienzique.screens.names import line_by_line
from tui.commands.parser import add_flag
from tui.commands.program import Subcommand
from tui.kit.streams import complain, read_line, say, say_json
from tui.language import gettext, ngettext
from tui.presentation.voice import points_in_words

_CARD = card_slot(STANDARD)


def read_hand(text: str) -> Cards:
    """Five score cards, from their codes. Raises GameError if no hand could hold them."""
    cards = tuple(map(_CARD.read, split_words(text)))
    if len(cards) != SETS_TO_WIN:
        raise GameError(
            Message(
                "A hand is {wanted} score cards, not {given}.", wanted=SETS_TO_WIN, given=len(cards)
            )
        )
    if extra := overused(cards, STANDARD):
        raise GameError(
            Message(
                "No hand has {given} of {card}: the deck has {most}.",
                given=cards.count(extra),
                card=extra,
                most=STANDARD.deck.count(extra),
            )
        )
    return cards


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        metavar="CARD",
        nargs="+",
        help=gettext("Give five cards, or - to read a hand a line."),
    )
    add_flag(parser, "--winning-draw", gettext("The last set was a pung."))
    add_flag(parser, "--json", gettext("Print one line of JSON for each hand."))


def _report(cards: Cards, args: Namespace) -> None:
    patterns = score(cards, STANDARD, args.winning_draw)
    if args.json:
        say_json(
            {"total": total(patterns), "patterns": [pattern._asdict() for pattern in patterns]}
        )
    elif patterns:
        lines = line_by_line(patterns, STANDARD)
        say(
            ngettext(
                "{count} point: {patterns}",
                "{count} points: {patterns}",
                total(patterns),
                patterns=lines,
            )
        )
    else:
        say(points_in_words(0))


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
            complain(located("-", number, error.message))
            say_json({"error": str(error), "line": number}) if args.json else say("?")
            status = 1
    return status


SCORE = Subcommand("score", Message("Score five cards."), _add_arguments, _run)
