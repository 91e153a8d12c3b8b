"""The cancel window in plain mode at a terminal."""

from core.log.headers import uncommented
from core.rules.errors import GameError
from core.rules.messages import one_of
from core.rules.moves import Seat
from core.rules.words import bare_letters, split_words
from tui.input import keys
from tui.language import gettext, one_after_another, worded
from tui.plain.commands import try_command
from tui.plain.console import numbered
from tui.plain.teller import Teller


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
