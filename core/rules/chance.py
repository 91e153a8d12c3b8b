"""Rolling a chance move, and checking a logged one."""

from core.rules.dice import Dice
from core.rules.errors import IllegalMove
from core.rules.moves import Move, Pick, Shuffle
from core.rules.words import listed


def roll(due: Shuffle | Pick, seed: int, moves_made: int) -> Move:
    if isinstance(due, Pick):
        return Move(due.verb, (Dice(seed, f"{due.verb} {moves_made}").pick(due.cards),))
    dice = Dice(seed, due.label or f"{due.verb} {moves_made}")
    return Move(due.verb, tuple(dice.shuffled(due.cards)))


def completed(due: Shuffle | Pick, logged: Move) -> Move:
    """The logged outcome, with the cards that a shuffle left out following in standard order."""
    if logged.verb != due.verb:
        raise IllegalMove(f"chance must play '* {due.verb}' here, not '* {logged.verb}'")
    if isinstance(due, Pick):
        if len(logged.args) != 1 or logged.args[0] not in due.cards:
            raise IllegalMove(f"'* {due.verb}' names one of {listed(due.cards, 'or')}")
        return logged
    rest = list(due.cards)
    for card in logged.args:
        if card not in rest:
            fault = "is listed too often" if card in due.cards else "is not in this shuffle"
            left = f"still to place: {' '.join(rest)}" if rest else "every card has its place"
            raise IllegalMove(f"{card} {fault}; {left}")
        rest.remove(card)
    return Move(due.verb, (*logged.args, *rest))
