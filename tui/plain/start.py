"""Plain mode around its games: a terminal's menus before and after."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial

from core.log.decoding import read_file
from core.log.replay import read_log
from core.play.match import AnyMatch
from core.rules.errors import GameError
from core.rules.messages import Message, commas
from core.storage.listing import saved_games, unfinished_games
from core.storage.session import Session
from tui.app.next_game import NO_WISHES, Wishes
from tui.app.stack import App
from tui.app.start_menu import (
    NEW_GAME,
    RECORD,
    REMATCH,
    REPLAY,
    REPLAYS,
    RESUME,
    REVIEW,
    RULES,
    SETTINGS,
    Entry,
    start_menu,
    ways_on,
)
from tui.language import gettext, labelled, one_after_another, worded
from tui.locales import LOCALES
from tui.plain.console import Console
from tui.plain.new_game import PlainNewGame, seat_for_a_script
from tui.plain.record import look_through, offer_record
from tui.plain.review import PlainReview, reviewed
from tui.plain.saved import PlainSaved
from tui.plain.settings import change_settings, choose_language
from tui.plain.streams import complain
from tui.plain.table import PlainTable
from tui.plain.transcript import transcript
from tui.play.coach import Coach
from tui.play.record_words import series_line
from tui.play.review_words import check_reviewable
from tui.play.saved_games import none_saved
from tui.play.timeline import opening_viewpoint
from tui.presentation.lesson import Lesson
from tui.terminal.lines import guarded

_TIDY = Entry(Message("Saved games"), Message("Name or delete one, or bring it back."))
_LANGUAGE = Entry(Message("Language"), commas(locale.name for locale in LOCALES.values()))
_QUIT = Entry(Message("Quit"), Message("Leave the program."))


class PlainStart:
    """What the start screen and the ending offer, as numbered lists."""

    def __init__(self, app: App, wishes: Wishes = NO_WISHES) -> None:
        self._app, self._wishes = app, wishes
        self._presentation, self._game = app.presentation, app.presentation.game
        self._console = Console(app.look)
        self._saved = PlainSaved(self._console, app.presentation)
        self._asking = self._console
        """The console whose prompt is on the screen."""
        self._is_done = False

    def run(self, session: Session | None) -> None:
        """Play this game, or else begin at the start. A script is asked only for the players."""
        guard = guarded(lambda: self._asking.shows_a_secret(), lambda: self._asking.prompt)
        with guard if self._console.attended else nullcontext(), suppress(EOFError):
            if session:
                self._play(session)
            elif not self._console.attended:
                self._play(seat_for_a_script(self._app, self._console, self._wishes))
            while not self._is_done:
                try:
                    self._start_menu()
                except GameError as error:
                    self._console.refuse(self._presentation.spell(worded(error), self._app.look))

    def _pick(self, question: str, entries: Sequence[Entry]) -> Entry:
        words = [(worded(label), worded(detail)) for label, detail in entries]
        while (picked := self._console.pick(question, words)) is None:
            pass
        return entries[picked]

    def _start_menu(self) -> None:
        app, presentation, console = self._app, self._presentation, self._console
        ways: dict[Entry, Callable[[], object]] = {
            NEW_GAME: self._new_game,
            RESUME: self._resume,
            REPLAYS: partial(self._open_saved, self._tell),
            RECORD: partial(offer_record, console, presentation),
            RULES: self._show_rules,
            SETTINGS: partial(change_settings, app, console),
        }
        entries = start_menu(
            app,
            ways,
            lambda lesson: partial(self._teach, lesson),
            lambda extra: partial(extra.in_words, app, console),
        )
        # The screens have keys for these.
        if self._game.review:
            entries[REVIEW] = partial(self._open_saved, self._review)
        entries[_TIDY] = self._saved.tidy
        if app.look.chinese:
            entries[_LANGUAGE] = partial(choose_language, app, console)
        entries[_QUIT] = self._quit
        about = one_after_another(presentation.tagline, presentation.credit)
        self._console.say(
            labelled(presentation.title, about) if about else worded(presentation.title)
        )
        entries[self._pick(gettext("What would you like to do?"), list(entries))]()

    def _quit(self) -> None:
        self._is_done = True

    def _show_rules(self) -> None:
        for page in self._presentation.standard_pages(self._app.look):
            self._console.show(page)

    def _play(self, session: Session | None, coach: Coach | None = None) -> None:
        """Play a game and its rematches. To quit a lesson is to go back to the start menu."""
        app = self._app
        while session:
            app.sit_down(session)
            open_hands = app.setting("hands") == "open"
            table = PlainTable(self._presentation, session, app.look, open_hands, coach)
            self._asking = table.teller
            try:
                table.play()
            finally:
                self._asking = self._console
            if not (session.match.over and self._console.attended):
                self._is_done = not coach or session.path is not None
                return
            has_review = bool(self._game.review)
            if coach and not coach.is_done(session.last_choice):  # it ended with its game
                has_review = False
                last_words = coach.says(len(session.match.steps), False, app.look, with_keys=False)
                self._console.say(labelled(gettext("Coach"), last_words))
            session, coach = self._after(session, has_review=has_review), None

    def _after(self, session: Session, *, has_review: bool) -> Session | None:
        """What follows a finished game: a rematch, or none."""
        match = session.match
        self._tell_series(session)
        ways = [*ways_on(has_review=has_review).values(), _QUIT]
        while True:
            way = self._pick(gettext("What next?"), ways)
            if way is REMATCH:
                self._tell_series(rematch := self._app.begin(match.rematch()))
                return rematch
            if way is REPLAY:
                self._tell(match)
            elif way is REVIEW:
                self._review(match)
            else:
                session.close()
                self._is_done = way is _QUIT
                return None

    def _new_game(self) -> None:
        session = PlainNewGame(self._app, self._console, self._wishes).ask()
        if kept := self._app.settings.kept:
            complain(kept)
        self._play(session)

    def _teach(self, lesson: Lesson) -> None:
        coach = Coach(self._presentation, lesson)
        self._play(coach.session(), coach)

    def _resume(self) -> None:
        if path := self._saved.pick(unfinished_games(self._game), none_saved(resuming=True)):
            self._play(Session.resume(self._game, str(path), complain))

    def _open_saved(self, use: Callable[[AnyMatch], None]) -> None:
        if path := self._saved.pick(saved_games(self._game), none_saved(resuming=False)):
            use(read_log(self._game, read_file(str(path)), complain, mend=True).match)

    def _tell_series(self, session: Session) -> None:
        try:
            logs, _ = look_through(self._game)
        except GameError as error:
            complain(error)
            return
        if line := series_line(logs, session, self._app.look, 200):
            self._console.say(line)

    def _review(self, match: AnyMatch) -> None:
        check_reviewable(match)
        review = reviewed(match, match.setup.seats)
        PlainReview(review, self._presentation, self._app.look).go_through(self._console)

    def _tell(self, match: AnyMatch) -> None:
        for line in transcript(self._presentation, match, opening_viewpoint(match), self._app.look):
            self._console.say(line)
