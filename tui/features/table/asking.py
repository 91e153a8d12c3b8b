"""Asking in plain mode for a move, or for the answers to a played card."""

from collections import Counter
from collections.abc import Callable, Sequence

from core.log.headers import uncommented
from core.rules.errors import GameError, IllegalMove, MalformedMove
from core.rules.messages import Message, Template, one_of
from core.rules.moves import Move, Seat
from core.rules.words import bare_letters, narrow, quoted, split_words
from tui.features.table.hotseat import Stage
from tui.features.table.teller import Teller, list_moves, try_command
from tui.kit.console import numbered
from tui.language import gettext, one_after_another, worded
from tui.presentation.keymap import Command
from tui.presentation.menu import Choice, Menu, Refusal, Then
from tui.terminal import keys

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
    for number, choice in enumerate(_listed(menu), 1):
        mark = f"{number}." if menu.is_numbered else f"{choice.key}:"
        teller.say(f"  {mark} {one_after_another(choice.label, choice.detail)}", indent=5)


def _chosen(menu: Menu, text: str, teller: Teller) -> Then:
    listed, hotseat = _listed(menu), teller.hotseat
    if not menu.is_numbered:
        for choice in menu.choices:
            if choice.key == "".join(split_words(text)):
                return choice.then
    elif narrow(text).isdecimal():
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
                Message("That fits several choices. Type the number or key of one.")
            ) from None
        raise MalformedMove(
            Message(
                "{text} is not a choice. Type one in words, or its number or key, or help.",
                text=quoted(text),
            )
        ) from None


def _words(text: str) -> Counter[str]:
    """The words of a move, in no order, since a set's cards have none."""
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


def put_question(teller: Teller) -> None:
    """Ask once. One line both marks the seats that it names, and confirms."""
    hotseat, window = teller.hotseat, teller.hotseat.window
    seats = {str(seat): seat for seat in window.seats}
    if not hotseat.keeps_secrets:
        teller.describe()
    teller.say(window.question(teller.voice))
    teller.say(window.how_to_answer(keys.ENTER))
    teller.say(one_after_another(*(_seat_in_window(teller, seat) for seat in window.seats)))
    line = teller.ask_afresh(
        gettext("Type any other seats that cancel, 'hand SEAT' to look, or just Enter:")
        if window.marked
        else gettext("Type the seats that cancel, 'hand SEAT' to look, or Enter for nobody:")
    )
    by_name = {bare_letters(teller.voice.name(seat)): [word] for word, seat in seats.items()}
    match (line and by_name.get(bare_letters(line).removesuffix("cancels"))) or split_words(line):
        case words if all(word in seats for word in words):
            for seat in {seats[word] for word in words} - window.marked.keys():
                hotseat.mark(seat)
            if in_vain := hotseat.confirm():
                teller.say(worded(in_vain))
        case ["hand", word] if word in seats:
            _peek_to_answer(teller, seats[word])
        case [verb, *_] if verb in hotseat.match.game.notation.forms or _is_spelt(teller, line):
            try:
                hotseat.answer(hotseat.read_words(uncommented(line), teller.voice))
            except GameError as error:
                teller.refuse_for(error)
        case _ if not try_command(teller, line):
            teller.say(gettext("Here a number is a seat: {seats}.", seats=one_of(seats)))


def _is_spelt(teller: Teller, line: str) -> bool:
    return any(
        bare_letters(teller.spell(move)) == bare_letters(line) for move in teller.hotseat.legal()
    )


def _seat_in_window(teller: Teller, seat: Seat) -> str:
    name = teller.voice.name(seat)
    if seat in teller.hotseat.window.marked:
        return gettext("{seat} is {name}, who will cancel.", seat=seat, name=name)
    return gettext("{seat} is {name}.", seat=seat, name=name)


def _peek_to_answer(teller: Teller, seat: Seat) -> None:
    hotseat = teller.hotseat
    hotseat.look(seat)
    teller.describe()
    objections = hotseat.window.objections(seat)
    teller.number(map(teller.spell, objections))
    line = teller.ask_afresh(
        gettext("Type the number of the card to cancel with, or press Enter for none.")
        if objections
        else gettext("You have no card to cancel with. Press Enter to go back.")
    )
    if (picked := numbered(line, len(objections))) is not None:
        hotseat.answer(objections[picked])
    elif seat in hotseat.window.marked:
        hotseat.mark(seat)
    hotseat.look(None)
    if hotseat.keeps_secrets:
        teller.clear()
