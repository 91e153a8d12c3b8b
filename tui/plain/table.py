"""A whole game in lines of text, for a screen reader or a script.

At a terminal it keeps the table's secrets. Through a pipe it waits for nothing and plays no move
for anyone, so that the moves of a log can be fed in as they stand.
"""

import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import groupby

from core.log.headers import uncommented
from core.rules.errors import GameError, IllegalMove
from core.rules.messages import Message, one_of, sentences
from core.rules.moves import Move, Seat
from core.rules.words import narrow, split_words
from core.simulation.games import MOST_MOVES
from core.storage.session import Session
from tui.drawing.text import in_charset, wrap
from tui.input import keys
from tui.input.repeat import Echo
from tui.language import gettext, labelled, one_after_another, worded
from tui.plain.streams import ask, complain, say
from tui.plain.transcript import standing
from tui.play.hotseat import Hotseat, Stage
from tui.presentation.pages import Page, laid_out, page, point
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import Look, voice_for
from tui.terminal.lines import drop_waiting_lines, guarded
from tui.terminal.support import clear_screen, is_terminal

_LONGEST_LIST = 12
_COMMANDS = {
    "board": Message("Describe the table."),
    "moves": Message("List every legal move."),
    "hand": Message("Look at your hand. An empty line hides it again."),
    "history": Message("Review what has happened."),
    "rules": Message("Read the rules."),
    "hint": Message("Get a hint, with its reason."),
    "undo": Message("Take back your last choice."),
    "save FILE": Message("Write the log to another file too, from now on."),
    "quit": Message("Quit. Every move is saved as it is made."),
}


def _help() -> Page:
    return page(
        gettext("Help"),
        gettext(
            "Type a move as in a log, without the seat, or type its number. Or one of these words:"
        ),
        *(point(labelled(word, does)) for word, does in _COMMANDS.items()),
    )


class PlainTable:
    """Plain mode: it tells a game in lines, and reads moves and commands as lines."""

    def __init__(
        self, presentation: AnyPresentation, session: Session, look: Look, open_hands: bool
    ) -> None:
        self._presentation, self._look = presentation, look
        self._voice = voice_for(session.match.setup, look)
        self._attended = is_terminal(sys.stdin)
        self._hotseat = Hotseat(
            session, presentation, open_hands=open_hands, play_forced=self._attended
        )
        self._told = max(0, len(session.match.steps) - 8)
        self._reported_fault: Message | None = None
        self._hand_on_screen, self._prompt = False, ""

    def play(self) -> None:
        """Play until the game is over, the input ends or somebody quits."""
        with (
            guarded(self._shows_a_secret, lambda: self._prompt) if self._attended else nullcontext()
        ):
            self._play_until_it_stops()

    def _play_until_it_stops(self) -> None:
        self._say(gettext("{game}. Type help for help.", game=self._presentation.title))
        hotseat = self._hotseat
        try:
            while hotseat.stage is not Stage.OVER and len(hotseat.match.steps) < MOST_MOVES:
                self._tell()
                self._take_turn()
        except EOFError:
            return
        finally:
            if self._shows_a_secret():
                self._clear()
        self._tell()
        for line in standing(self._presentation, hotseat.match, hotseat.viewpoint, self._voice):
            self._say(line)

    def _take_turn(self) -> None:
        hotseat = self._hotseat
        seat = hotseat.match.to_move
        name = self._voice.name(seat) if seat else ""
        match hotseat.stage:
            case Stage.COMPUTER if seat:
                hotseat.play_computer(hotseat.session.computer(seat).advise())
            case Stage.PAUSE:
                self._wait(gettext("Press Enter to go on."), then_clear=True)
            case Stage.LINGER:
                self._describe()
                self._wait(
                    gettext("Press Enter to hide your hand and pass to {name}.", name=name),
                    then_clear=True,
                )
            case Stage.CURTAIN:
                self._wait(
                    gettext("Pass the keyboard to {name}, who presses Enter.", name=name),
                    then_clear=False,
                )
            case Stage.QUESTION if self._attended:
                self._put_question()
            case _:
                self._choose()

    def _say(self, line: str = "") -> None:
        self._hand_on_screen |= self._hotseat.keeps_secrets and bool(self._hotseat.looking)
        lines = wrap(line, shutil.get_terminal_size().columns - 1) if self._attended else []
        for part in lines if len(lines) > 1 else [line]:
            say(part, self._look.charset)

    def _show(self, page: Page) -> None:
        for line, _ in laid_out(page.text, 79):
            self._say(line)

    def _tell(self) -> None:
        hotseat, fault = self._hotseat, self._hotseat.session.fault
        asking = hotseat.stage is Stage.QUESTION
        for line in hotseat.story(self._voice, self._told, beside_question=asking).sentences():
            self._say(line)
        self._told = len(hotseat.match.steps)
        while hotseat.session.notices:
            sys.stdout.flush()
            complain(hotseat.session.notices.pop(0))
        if fault and fault != self._reported_fault:
            complain(
                sentences(
                    Message("The game is not being saved. Type 'save FILE' to save it elsewhere."),
                    fault,
                )
            )
        self._reported_fault = fault

    def _describe(self) -> None:
        for line in self._presentation.narrator.describe(self._hotseat.view(), self._voice):
            self._say(line)

    def _clear(self) -> None:
        """Wipe the screen and the scrollback. The last player's moves will be told again."""
        if self._attended and is_terminal(sys.stdout):
            clear_screen()
            self._hand_on_screen = False
            steps = self._hotseat.match.steps
            movers = [len(list(run)) for _, run in groupby(step.seat for step in steps[-8:])]
            self._told = len(steps) - sum(movers[-1:])

    def _shows_a_secret(self) -> bool:
        return self._hand_on_screen and is_terminal(sys.stdout)

    def _wait(self, prompt: str, *, then_clear: bool) -> None:
        while self._attended and (line := self._ask_afresh(prompt)):
            made = self._hotseat.match
            if not self._try_command(line):
                with self._ignoring_the_rest():
                    self._say(prompt)
            if self._hotseat.match is not made:
                return
        if then_clear:
            self._clear()
        self._hotseat.go_on()

    def _ask(self, prompt: str) -> str:
        self._prompt = self._fitted(prompt)
        return ask(self._prompt)

    def _ask_afresh(self, prompt: str) -> str:
        """The Enter that brought a prompt up, doubled or held, is no answer to it."""
        echo = Echo()
        echo.expect(time.monotonic())
        line = self._ask(prompt + " ")
        while not line and echo.heard(time.monotonic()):
            line = self._ask(gettext("Enter once more, when you are ready.") + " ")
        return line

    def _fitted(self, text: str) -> str:
        return in_charset(text, self._look.charset)

    def _put_question(self) -> None:
        """The cancel window. One line both marks the seats that it names, and confirms."""
        hotseat, window = self._hotseat, self._hotseat.window
        seats = {str(seat): seat for seat in window.seats}
        if not hotseat.keeps_secrets:
            self._describe()
        self._say(window.question(self._voice))
        self._say(window.how_to_answer(keys.ENTER))
        self._say(one_after_another(*map(self._seat_in_window, window.seats)))
        line = self._ask_afresh(
            gettext("Type any other seats that cancel, 'hand SEAT' to look, or just Enter:")
            if window.marked
            else gettext("Type the seats that cancel, 'hand SEAT' to look, or Enter for nobody:")
        )
        match split_words(line):
            case words if all(word in seats for word in words):
                for seat in {seats[word] for word in words} - window.marked.keys():
                    hotseat.mark(seat)
                if in_vain := hotseat.confirm():
                    self._say(worded(in_vain))
            case ["hand", word] if word in seats:
                self._peek_to_answer(seats[word])
            case [verb, *_] if verb in hotseat.match.game.notation.forms:
                try:
                    hotseat.answer(hotseat.read(uncommented(line)))
                except GameError as error:
                    self._refuse(error)
            # A numbered list of moves would be taken for the seats.
            case words if words == ["moves"] or not self._try_command(line):
                with self._ignoring_the_rest():
                    self._say(gettext("Here a number is a seat: {seats}.", seats=one_of(seats)))

    def _seat_in_window(self, seat: Seat) -> str:
        name = self._voice.name(seat)
        if seat in self._hotseat.window.marked:
            return gettext("{seat} is {name}, who will cancel.", seat=seat, name=name)
        return gettext("{seat} is {name}.", seat=seat, name=name)

    def _peek_to_answer(self, seat: Seat) -> None:
        hotseat = self._hotseat
        hotseat.look(seat)
        self._describe()
        objections = hotseat.window.objections(seat)
        self._list_moves(objections, len(objections))
        line = self._ask_afresh(
            gettext("Type the number of the card to cancel with, or press Enter for none.")
            if objections
            else gettext("You have no card to cancel with. Press Enter to go back.")
        )
        if picked := {str(n): move for n, move in enumerate(objections, 1)}.get(narrow(line)):
            hotseat.answer(picked)
        elif seat in hotseat.window.marked:
            hotseat.mark(seat)
        hotseat.look(None)
        if hotseat.keeps_secrets:
            self._clear()

    def _choose(self) -> None:
        """Ask until something changes."""
        hotseat, seat = self._hotseat, self._hotseat.match.to_move
        assert seat
        if not self._attended and seat not in hotseat.viewpoint:
            hotseat.look(seat)
        if hotseat.stage is Stage.QUESTION:
            self._say(hotseat.window.question(self._voice))
        peeking = hotseat.looking and self._attended
        if peeking or not self._presentation.narrator.is_mid_move(hotseat.view()):
            self._describe()
        legal, looking, match = hotseat.legal(), hotseat.looking, hotseat.match
        self._list_moves(legal, _LONGEST_LIST)
        if seat not in hotseat.viewpoint and self._presentation.etiquette.may_hide_moves(
            hotseat.view()
        ):
            self._say(
                gettext("Type hand to see your cards and their moves, while the others look away.")
            )
        while (hotseat.looking, hotseat.match) == (looking, match):
            line = self._ask(f"{self._voice.name(seat)}> ")
            if not uncommented(line).strip():
                if self._attended and not self._presentation.etiquette.curtain:
                    hotseat.look(None)
            elif not self._try_command(line) and self._try_move(line, legal):
                break
        if looking and hotseat.looking != looking and hotseat.keeps_secrets:
            self._clear()

    def _list_moves(self, legal: Sequence[Move], longest: int) -> None:
        for _, run in groupby(enumerate(legal, 1), lambda numbered: numbered[1].verb):
            moves = [f"{n}. {self._presentation.spell(str(move), self._look)}" for n, move in run]
            if len(moves) > longest:
                moves = [moves[0], gettext("The word 'moves' lists those in between."), moves[-1]]
            for line in moves:
                self._say(f"  {line}")

    def _try_move(self, line: str, numbered: Sequence[Move]) -> bool:
        text = uncommented(line).strip()
        try:
            self._hotseat.play(self._read_move(text, numbered))
        except GameError as error:
            self._refuse(error)
            return False
        return True

    def _read_move(self, text: str, numbered: Sequence[Move]) -> Move:
        if not (text.isascii() and text.isdigit()):
            return self._hotseat.read(text)
        if len(text) > 6 or not 1 <= int(text) <= len(numbered):
            raise IllegalMove(
                Message("No move has that number; they run from 1 to {last}.", last=len(numbered))
            )
        return numbered[int(text) - 1]

    def _refuse(self, error: GameError) -> None:
        with self._ignoring_the_rest():
            sys.stdout.flush()
            complain(self._fitted(self._presentation.spell(worded(error), self._look)))

    @contextmanager
    def _ignoring_the_rest(self) -> Iterator[None]:
        """Lines that came with one that meant nothing are a stray paste, or out of step.

        They are dropped before the block says so, or a quick reply would go with them.
        """
        dropped = self._attended and drop_waiting_lines()
        yield
        if dropped:
            self._say(gettext("The lines that came with it have been ignored."))

    def _try_command(self, line: str) -> bool:
        """False if the line is no command."""
        try:
            return self._command(line)
        except GameError as error:
            self._refuse(error)
            return True

    def _command(self, line: str) -> bool:
        hotseat, voice = self._hotseat, self._voice
        match split_words(line):
            case ["help" | "?"]:
                self._show(_help())
            case ["board"]:
                self._show(self._presentation.narrator.listing(hotseat.view(), voice))
            case ["moves"]:
                self._list_moves(hotseat.legal(), len(hotseat.legal()))
            case ["hand"] if (
                hotseat.stage is Stage.CHOICE and hotseat.match.to_move not in hotseat.viewpoint
            ):
                hotseat.look(hotseat.match.to_move)
            case ["hand"]:
                self._describe()
            case ["history"]:
                for told in hotseat.story(voice).sentences():
                    self._say(told)
            case ["rules"]:
                for rules in self._presentation.pages(hotseat.match.setup.rules, self._look):
                    self._show(rules)
            case ["hint"]:
                advice = hotseat.hint_thinking()()
                self._say(hotseat.hint(advice, voice))
                typed = self._presentation.spell(str(advice.move), self._look)
                self._say(gettext("To play it, type: {move}", move=typed))
            case ["undo"]:
                hotseat.undo()
                self._told = len(hotseat.match.steps)
                self._say(gettext("Taken back."))
            case ["save", _, *_]:
                hotseat.session.save_as_typed(line.split(maxsplit=1)[-1])
                self._say(gettext("Saved."))
            case ["quit" | "q"]:
                raise EOFError
            case _:
                return False
        return True
