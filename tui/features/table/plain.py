"""A whole game in lines of text, for a screen reader or a script.

At a terminal it keeps the table's secrets. Through a pipe it waits for nothing and plays no move
for anyone, so that the moves of a log can be fed in as they stand.
"""

import sys

from core.learning.albums import albums_of, firsts_in
from core.rules.messages import Message
from core.simulation.games import MOST_MOVES
from core.storage.session import Session
from tui.features.album.words import celebration
from tui.features.record.plain import tell_series
from tui.features.replay.plain import ranked, standing, tell_replay
from tui.features.review.plain import tell_review
from tui.features.share.plain import share_in_words
from tui.features.table.asking import ask_a_person, ask_a_script, put_question
from tui.features.table.coach import Coach
from tui.features.table.ending import ways_on
from tui.features.table.hotseat import Hotseat, Stage
from tui.features.table.teller import Teller, try_command
from tui.kit.console import Console
from tui.kit.stack import App, Entry
from tui.language import gettext, labelled, one_after_another, worded
from tui.presentation.house_rules import announcement
from tui.presentation.keymap import Command
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import Look, voice_for
from tui.terminal.support import is_terminal


class PlainTable:
    """Plain mode: it tells a game in lines, and reads moves and commands as lines."""

    def __init__(
        self,
        presentation: AnyPresentation,
        session: Session,
        look: Look,
        open_hands: bool,
        coach: Coach | None = None,
    ) -> None:
        self._hotseat = Hotseat(
            session,
            presentation,
            open_hands=open_hands,
            play_forced=is_terminal(sys.stdin),
            has_board=False,
            script=coach.script if coach else (),
        )
        self.teller, self._coach = Teller(presentation, self._hotseat, look), coach
        self._has_described = False

    def play(self) -> None:
        """Play until the game is over, the input ends or somebody quits."""
        hotseat, teller, presentation = self._hotseat, self.teller, self.teller.presentation
        teller.say(gettext("{game}. Type help for help.", game=presentation.title))
        if house_rules := one_after_another(
            *announcement(presentation, hotseat.match.setup, teller.voice)
        ):
            teller.say(house_rules)
        try:
            while hotseat.stage is not Stage.OVER and len(hotseat.match.steps) < MOST_MOVES:
                teller.tell()
                self._let_the_coach_speak()
                self._take_turn()
        except EOFError:
            return
        finally:
            if teller.shows_a_secret():
                teller.clear()
        teller.tell()
        ending = ranked if teller.attended and hotseat.match.over else standing
        for line in ending(presentation, hotseat.match, hotseat.viewpoint, teller.voice):
            teller.say(line)

    def _let_the_coach_speak(self) -> None:
        hotseat, teller = self._hotseat, self.teller
        if self._coach and self._coach.is_done(hotseat.session.last_choice):
            self._coach = None
            teller.say(gettext("A lesson is not saved, unless you type 'save FILE'."))
        if self._coach and hotseat.stage is not Stage.COMPUTER:
            made, paused = len(hotseat.match.steps), hotseat.stage is Stage.PAUSE
            move, how = hotseat.scripted(), gettext("Or type quit, for the start menu.")
            if move:
                how = teller.how_to_play(move)
            says = self._coach.says(made, paused, teller.look, with_keys=False)
            teller.say(labelled(gettext("Coach"), one_after_another(says, None if paused else how)))

    def _take_turn(self) -> None:
        hotseat, teller = self._hotseat, self.teller
        seat = hotseat.match.to_move
        name = teller.voice.name(seat) if seat else ""
        match hotseat.stage:
            case Stage.COMPUTER:
                hotseat.play_computer(hotseat.computer_advice())
            case Stage.PAUSE:
                if teller.attended:
                    teller.brief()
                self._wait(gettext("Press Enter to go on."), then_clear=True)
            case Stage.CURTAIN:
                passing = gettext("Pass the keyboard to {name}, who presses Enter.", name=name)
                self._wait(passing, then_clear=False)
            case _ if not teller.attended:
                ask_a_script(teller)
            case Stage.QUESTION:
                put_question(teller)
            case _:
                (teller.brief if self._has_described or self._coach else teller.describe)()
                self._has_described = True
                ask_a_person(teller)

    def _wait(self, prompt: str, *, then_clear: bool) -> None:
        teller = self.teller
        while teller.attended and (line := teller.ask_afresh(prompt)):
            made = self._hotseat.match
            if not try_command(teller, line):
                teller.refuse(gettext("Only Enter goes on from here. Type help for help."))
            if self._hotseat.match is not made:
                return
        if then_clear:
            teller.clear()
        self._hotseat.go_on()


def play_in_words(
    app: App, console: Console, session: Session | None, coach: Coach | None = None
) -> None:
    """Play a game and its rematches. To quit is to raise EOFError, unless it is from a lesson."""
    while session:
        app.sit_down(session)
        open_hands = app.setting("hands") == "open"
        table = PlainTable(app.presentation, session, app.look, open_hands, coach)
        console.in_front = table.teller
        try:
            table.play()
        finally:
            console.in_front = console
        if not (session.match.over and console.attended):
            if coach and not session.path:
                return
            raise EOFError
        has_review = bool(app.presentation.game.review)
        if coach and not coach.is_done(session.last_choice):  # it ended with its game
            has_review = False
            last_words = coach.says(len(session.match.steps), False, app.look, with_keys=False)
            console.say(labelled(gettext("Coach"), last_words))
        session, coach = _what_next(app, console, session, has_review=has_review), None


def _what_next(app: App, console: Console, session: Session, *, has_review: bool) -> Session | None:
    """What follows a finished game: a rematch, or none."""
    logs, album = tell_series(app, console, session), app.presentation.album
    if album and (firsts := firsts_in(session.match, logs)):
        voice = voice_for(session.match.setup, app.look)
        console.say(celebration(firsts, album, voice, sys.maxsize))
    ways = {
        **ways_on(app.presentation, has_review=has_review),
        Command.QUIT: (worded(QUIT.label), worded(QUIT.detail)),
    }
    while True:
        picked = console.pick(gettext("What next?"), list(ways.values()))
        match None if picked is None else list(ways)[picked]:
            case Command.REMATCH:
                tell_series(app, console, rematch := app.begin(session.match.rematch()))
                return rematch
            case Command.WATCH:
                tell_replay(app, console, session.match)
            case Command.REVIEW:
                tell_review(app, console, session.match)
            case Command.ALBUM if album:
                console.show(album.in_words(app.look, albums_of(session.match.game, logs)))
            case Command.SHARE:
                share_in_words(app, console, session.log, session.path)
            case Command.START_SCREEN:
                session.close()
                return None
            case Command.QUIT:
                raise EOFError


def _quit(app: App, console: Console) -> None:
    raise EOFError


QUIT = Entry(Message("Quit"), Message("Leave the program."), None, _quit)
