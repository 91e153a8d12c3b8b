"""The list of saved games."""

from core.log.decoding import read_file
from core.log.replay import read_log
from core.rules.errors import GameError, LogError, cause_of
from core.rules.messages import Message, all_of, sentences
from core.storage.listing import Progress, Saved, saved_games, unfinished_games
from core.storage.saves import folder
from core.storage.session import Session
from tui.app.stack import App, Screen
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line, paragraph, title_bar
from tui.drawing.style import CURSOR, MUTED, PLAIN, WARNING
from tui.drawing.text import pad
from tui.language import gettext, one_after_another, worded
from tui.play.house_rules import house_rules_of
from tui.play.saved_games import how_far, last_played, none_saved, scores_in_brief
from tui.presentation import bindings
from tui.presentation.commands import Axis, Command, Go
from tui.presentation.voice import NAME_COLUMNS, voice_for
from tui.screens.replay import Viewer
from tui.screens.table import Table

_PASSED_OVER_IN_A_FRAME = 8
_GAMES_A_PAGE = 15


class SavedGames(Screen):
    """The screen that lists games to resume, or to watch."""

    def __init__(self, app: App, *, resuming: bool) -> None:
        super().__init__(app)
        self._resuming = resuming
        self._unread = (unfinished_games if resuming else saved_games)(app.presentation.game)
        self._progress: Progress | None = None
        """Of the search for more games to show, while it goes on."""
        self._games: list[Saved] = []
        self._cursor = self._top = 0
        self._complaint = ""
        choosing = Message("resume") if resuming else Message("watch")
        self._keymap = bindings.LIST.reworded(Command.CHOOSE, short=choosing)

    def _find(self, wanted: int) -> None:
        """A little at a time, so that keys work while thousands of games are looked through."""
        passed_over, self._progress = 0, None
        while len(self._games) < wanted and (found := next(self._unread, None)):
            if isinstance(found, Saved):
                self._games.append(found)
            elif (passed_over := passed_over + 1) == _PASSED_OVER_IN_A_FRAME:
                self._progress = found
                return

    def next_tick(self) -> float | None:
        return self.app.clock() if self._progress else None

    def _line(self, saved: Saved, columns: int) -> str:
        when = last_played(saved)
        if isinstance(saved.match, LogError):
            fault = sentences(Message("It can't be read."), cause_of(saved.match))
            return pad(f" {when}  {worded(fault)}", columns)
        room = columns - 31
        scores = scores_in_brief(saved.match, self.app.look, room)
        return f" {when}  {pad(scores, room)}  {pad(how_far(saved.match), 10)}"

    def _details(self) -> str:
        if not self._games:
            return str(folder(self.app.presentation.game))
        path, _, match = self._games[self._cursor]
        if isinstance(match, LogError):
            return str(path)
        setup, where = match.setup, str(path)
        if setup.variants:
            where = gettext(
                "With {variants}, in {file}", variants=all_of(setup.variants), file=path
            )
        voice = voice_for(setup, self.app.look, NAME_COLUMNS)
        return one_after_another(*house_rules_of(self.app.presentation, setup, voice), where)

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area.inset(1, 2)
        rows = area.height - 3
        self._find(self._cursor + rows + 1)
        self._cursor = max(0, min(self._cursor, len(self._games) - 1))
        self._top = min(max(self._top, self._cursor - rows + 1), self._cursor)
        heading = gettext("Resume a game") if self._resuming else gettext("Replays")
        title_bar(canvas, self.app.presentation.full_title(self.app.look), heading)
        for number, saved in enumerate(self._games[self._top : self._top + rows], self._top):
            y = area.y + number - self._top
            style = CURSOR if number == self._cursor else PLAIN
            canvas.write(area.x, y, self._line(saved, area.width), style)
            canvas.spots[str(number)] = Rect(area.x, y, area.width, 1)
        if self._progress:
            canvas.write(area.x + 1, area.bottom, worded(self._progress.message()), MUTED)
        elif not self._games:
            canvas.write(area.x + 1, area.y, none_saved(resuming=self._resuming))
        note = self.app.presentation.spell(self._complaint, self.app.look) or self._details()
        paragraph(canvas, area.below(rows).inset(1, 0), note, WARNING if self._complaint else MUTED)
        key_line(
            canvas, self._keymap.key_line(() if self._games else (Go(Axis.DOWN, 1), Command.CHOOSE))
        )

    def press(self, key: str) -> None:
        self._complaint = ""
        match self._keymap.action(key):
            case Go(axis, by):
                self._cursor += by * (_GAMES_A_PAGE if axis is Axis.PAGE else 1)
            case Command.CHOOSE if self._games:
                self.click(str(self._cursor))
            case Command.CHOOSE if not self._progress:
                self.app.close()
            case Command.BACK:
                self.app.close()

    def click(self, spot: str) -> None:
        self._cursor = int(spot)
        game, file = self.app.presentation.game, str(self._games[self._cursor].path)
        notices: list[Message] = []
        try:
            if self._resuming:
                self.app.replace(
                    Table(self.app, Session.resume(game, file, notices.append), notices)
                )
            else:
                log = read_log(game, read_file(file), notices.append, mend=True)
                self.app.open(Viewer(self.app, Table, log.match, log.seed, notices))
        except GameError as error:
            self._complaint = worded(error)
