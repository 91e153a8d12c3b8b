"""Rolling a chance move, and checking a logged one."""

from core.rules.dice import Dice
from core.rules.errors import IllegalMove
from core.rules.messages import Message, one_of, sentences
from core.rules.moves import Move, Pick, Shuffle


def roll(due: Shuffle | Pick, seed: int, moves_made: int) -> Move:
    """The outcome of a chance move, which depends only on the seed and the place in the game."""
    if isinstance(due, Pick):
        return Move(due.verb, (Dice(seed, f"{due.verb} {moves_made}").pick(due.cards),))
    dice = Dice(seed, due.label or f"{due.verb} {moves_made}")
    return Move(due.verb, tuple(dice.shuffled(due.cards)))


def completed(due: Shuffle | Pick, logged: Move) -> Move:
    """The logged outcome, with the cards that a shuffle left out following in standard order."""
    if logged.verb != due.verb:
        raise IllegalMove(
            Message(
                "Chance must play '* {due}' here, not '* {verb}'.", due=due.verb, verb=logged.verb
            )
        )
    if isinstance(due, Pick):
        if len(logged.args) != 1 or logged.args[0] not in due.cards:
            raise IllegalMove(
                Message("'* {verb}' names one of {cards}.", verb=due.verb, cards=one_of(due.cards))
            )
        return logged
    rest = list(due.cards)
    for card in logged.args:
        if card not in rest:
            raise IllegalMove(_misplaced(card, due, rest))
        rest.remove(card)
    return Move(due.verb, (*logged.args, *rest))


def _misplaced(card: str, due: Shuffle, rest: list[str]) -> Message:
    return sentences(
        Message("{card} is listed too often.", card=card)
        if card in due.cards
        else Message("{card} is not in this shuffle.", card=card),
        Message("Still to place: {cards}", cards=" ".join(rest))
        if rest
        else Message("Every card has its place."),
    )
