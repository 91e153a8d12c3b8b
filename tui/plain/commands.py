"""The words that plain mode takes at any prompt, beside moves."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from core.rules.errors import GameError
from core.rules.messages import Message
from core.rules.moves import Move
from core.rules.words import split_words
from tui.language import gettext, labelled
from tui.plain.teller import Teller
from tui.play.hotseat import Stage
from tui.play.house_rules import pages_of
from tui.presentation.commands import Command
from tui.presentation.pages import Page, page, point

_COMMANDS = {
    "board": Message("Describe the table."),
    "moves": Message("List every legal move."),
    "hand": Message("Look at your hand. An empty line hides it again."),
    "history": Message("Review what has happened."),
    "rules": Message("Read the rules."),
    "hint": Message("Get a hint, with its reason."),
    "undo": Message("Take back your last choice."),
    "save FILE": Message("Move the log to a file that you name."),
    "quit": Message("Quit. Every move is saved as it is made."),
}


def try_command(teller: Teller, line: str) -> bool:
    """Obey a line, or say why not. False if it is no command. `quit` raises EOFError."""
    try:
        return _obey(teller, line)
    except GameError as error:
        teller.refuse_for(error)
        return True


def list_moves(teller: Teller, legal: Sequence[Move], longest: int) -> None:
    """Number moves in the rules' order, and cut short any verb that has too many."""
    for _, run in groupby(enumerate(legal, 1), lambda numbered: numbered[1].verb):
        moves = [f"{number}. {teller.spell(move)}" for number, move in run]
        if len(moves) > longest:
            moves = [moves[0], gettext("The word 'moves' lists those in between."), moves[-1]]
        for line in moves:
            teller.say(f"  {line}")


def _own_words(teller: Teller) -> Mapping[str, Command]:
    return teller.presentation.plain_words if teller.attended else {}


def _help(teller: Teller) -> Page:
    own = {
        word: teller.presentation.keymap.binding(does).help
        for word, does in _own_words(teller).items()
    }
    how = (
        gettext("Type a choice's number, or a move in words or as in a log. Or one of these:")
        if teller.attended
        else gettext(
            "Type a move as in a log, without the seat, or type its number. Or one of these:"
        )
    )
    words = {**own, **_COMMANDS}
    return page(gettext("Help"), how, *(point(labelled(*word)) for word in words.items()))


def _obey(teller: Teller, line: str) -> bool:
    hotseat, voice, presentation = teller.hotseat, teller.voice, teller.presentation
    words = split_words(line)
    own = _own_words(teller).get(" ".join(words))
    match words:
        case ["help" | "?"]:
            teller.show(_help(teller))
        case _ if words == ["board"] or own is Command.LISTING:
            teller.show(presentation.narrator.listing(hotseat.view(), voice))
        case _ if own is Command.GALLERY:
            teller.show(presentation.narrator.gallery(hotseat.view(), voice))
        case _ if words == ["rules"] or own is Command.SHEET:
            pages = pages_of(presentation, hotseat.match.setup, voice)
            for rules in pages[-1:] if own else pages:
                teller.show(rules)
        case ["moves"] if teller.attended:  # where the numbers are the menu's
            for move in hotseat.legal():
                teller.say(f"  {teller.spell(move)}")
        case ["moves"]:
            list_moves(teller, hotseat.legal(), len(hotseat.legal()))
        case ["hand"] if (
            hotseat.stage is Stage.CHOICE and hotseat.match.to_move not in hotseat.viewpoint
        ):
            hotseat.look(hotseat.match.to_move)
        case ["hand"]:
            teller.describe()
        case ["history"]:
            for told in hotseat.story(voice).sentences():
                teller.say(told)
        case ["hint"]:
            advice = hotseat.hint_thinking()()
            teller.say(hotseat.hint(advice, voice))
            teller.say(teller.how_to_play(advice.move))
        case ["undo"]:
            teller.undo()
        case ["save", _, *_]:
            hotseat.session.move_to(file := line.split(maxsplit=1)[-1])
            teller.say(gettext("The game is now saved in {file}", file=file))
        case ["quit" | "q"]:
            raise EOFError
        case _:
            return False
    return True
