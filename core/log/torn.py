"""Telling a last line that a crash cut short from one that is whole, or mistyped."""

from core.log.headers import uncommented
from core.play.history import Step
from core.play.match import AnyMatch
from core.rules.game import AnyGame
from core.rules.messages import Message
from core.rules.moves import CHANCE, Move, Shuffle
from core.rules.words import split_words


def tear_in(match: AnyMatch, last_line: str) -> Message | None:
    """Why a last line with no line end seems to be cut short, or None if it doesn't.

    It does when it is only the start of a line that we could have written there.
    """
    typed = " ".join(split_words(uncommented(last_line)))
    seat = match.to_move
    if not typed or seat is None:
        return None
    due = match.game.chance(match.state) if seat == CHANCE else None
    if isinstance(due, Shuffle):
        cause = Message("The last line lists part of a shuffle and has no newline.")
        return cause if _is_part_of(due, typed, match.game) else None
    moves = [Move(due.verb, (card,)) for card in due.cards] if due else match.legal()
    whole = [Step(seat, move).line().lower() for move in moves]
    if typed not in whole and any(line.startswith(typed) for line in whole):
        return Message("The last line is only the start of a move and has no newline.")
    return None


def _is_part_of(shuffle: Shuffle, typed: str, game: AnyGame) -> bool:
    start = f"* {shuffle.verb} "
    if start.startswith(typed):
        return bool(shuffle.cards) or typed != start.strip()
    if not typed.startswith(start):
        return False
    slot = game.notation.chance.get(shuffle.verb)
    words = typed.split()[2:]
    cards = [slot.spellings.get(word, word) for word in words] if slot else words
    *whole, last = cards
    rest = list(shuffle.cards)
    for card in whole:
        if card not in rest:
            return False
        rest.remove(card)
    return rest != [last] and any(card.lower().startswith(last.lower()) for card in rest)
