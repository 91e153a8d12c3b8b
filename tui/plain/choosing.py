"""Asking for a move: a person by the game's menus, and a script by the list of legal moves."""

from collections import Counter
from collections.abc import Callable, Sequence

from core.log.headers import uncommented
from core.rules.errors import GameError, IllegalMove, MalformedMove
from core.rules.messages import Message, Template
from core.rules.moves import Move
from core.rules.words import bare_letters, narrow, quoted
from tui.language import gettext, one_after_another
from tui.plain.commands import list_moves, try_command
from tui.plain.console import numbered
from tui.plain.teller import Teller
from tui.play.hotseat import Stage
from tui.presentation.commands import Command
from tui.presentation.menu import Choice, Menu, Refusal, Then

_LONGEST_LIST = 12
_NO_SUCH_NUMBER = Template("No move has that number; they run from 1 to {last}.")


def ask_a_script(teller: Teller) -> None:
    """Take one move, as in a log or by its number. What is taken here never changes."""
    hotseat, seat = teller.hotseat, teller.hotseat.match.to_move
    assert seat
    if seat not in hotseat.viewpoint:
        hotseat.look(seat)
    if hotseat.stage is Stage.QUESTION:
        teller.say(hotseat.window.question(teller.voice))
    if not teller.presentation.narrator.is_mid_move(hotseat.view()):
        teller.describe()
    legal = hotseat.legal()
    list_moves(teller, legal, _LONGEST_LIST)

    def play(text: str) -> None:
        if not (text.isascii() and text.isdigit()):
            hotseat.play(hotseat.read(text))
        elif len(text) <= 6 and 1 <= int(text) <= len(legal):
            hotseat.play(legal[int(text) - 1])
        else:
            raise IllegalMove(_NO_SUCH_NUMBER(last=len(legal)))

    _until_something_changes(teller, lambda text: play(text) if text else None)


def ask_a_person(teller: Teller) -> None:
    """Go through the menus until a move is made, or a hand is shown or hidden."""
    hotseat, trail = teller.hotseat, [teller.presentation.board.menu_in_words(teller.scene())]

    def answer(text: str) -> None:
        match _chosen(trail[-1], text, teller) if text else Command.BACK:
            case Move() as move:
                hotseat.play(move)
            case Menu() as menu:
                trail.append(menu)
                _offer(teller, trail)
            case Refusal(reason):
                raise IllegalMove(reason)
            case Command.BACK if trail[1:]:
                trail.pop()
                _offer(teller, trail)
            case Command.HAND if not hotseat.looking:
                hotseat.look(hotseat.match.to_move)
            case Command.HAND | Command.BACK if not teller.presentation.etiquette.curtain:
                hotseat.look(None)

    _offer(teller, trail)
    _until_something_changes(teller, answer)


def _listed(menu: Menu) -> list[Choice]:
    return [c for c in menu.choices if not c.quiet and not isinstance(c.then, Refusal)]


def _offer(teller: Teller, trail: Sequence[Menu]) -> None:
    menu = trail[-1]
    back = gettext("An empty line goes back.") if trail[1:] else None
    teller.say(one_after_another(menu.notice[0], menu.prompt, back))
    teller.number(one_after_another(choice.label, choice.detail) for choice in _listed(menu))


def _chosen(menu: Menu, text: str, teller: Teller) -> Then:
    listed, hotseat = _listed(menu), teller.hotseat
    if narrow(text).isdecimal():
        if not listed:
            raise IllegalMove(Message("Nothing has a number just now."))
        if (number := numbered(text, len(listed))) is None:
            raise IllegalMove(_NO_SUCH_NUMBER(last=len(listed)))
        return listed[number].then

    view, as_typed = hotseat.view(), teller.presentation.narrator.as_typed
    typed, in_codes = _words(text), _words(as_typed(text, view, teller.voice))
    for choice in menu.choices:
        if choice.label and (
            _words(as_typed(choice.label, view, teller.voice)) == in_codes
            or bare_letters(choice.label) == bare_letters(text)
        ):
            return choice.then
    # Its first word and any of the others will do, if that leaves no doubt.
    fitting = [c for c in listed if _words(c.label.split()[0]) <= typed <= _words(c.label)]
    if len(fitting) == 1:
        return fitting[0].then
    try:
        return hotseat.read_words(text, teller.voice)
    except MalformedMove:
        if fitting:
            raise MalformedMove(
                Message("That fits several choices. Type the number of one.")
            ) from None
        raise MalformedMove(
            Message(
                "{text} is not a choice. Type one in words, or its number, or help.",
                text=quoted(text),
            )
        ) from None


def _words(text: str) -> Counter[str]:
    """In no order, since a set's cards have none."""
    return Counter(filter(None, map(bare_letters, text.replace("-", " ").split())))


def _until_something_changes(teller: Teller, answer: Callable[[str], None]) -> None:
    hotseat, seat = teller.hotseat, teller.hotseat.match.to_move
    assert seat
    looking, match, made = hotseat.looking, hotseat.match, len(hotseat.match.steps)
    while (hotseat.looking, hotseat.match, len(match.steps)) == (looking, match, made):
        line = teller.ask(f"{teller.voice.name(seat)}> ")
        text = uncommented(line).strip()
        try:
            if not (text and try_command(teller, line)):
                answer(text)
        except GameError as error:
            teller.refuse_for(error)
    if looking and hotseat.looking != looking and hotseat.keeps_secrets:
        teller.clear()
