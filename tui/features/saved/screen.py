"""The lists of saved games: to resume, to watch, and to bring back."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from pathlib import Path

from core.log.replay import read_saved
from core.rules.errors import GameError, LogError
from core.rules.messages import Message
from core.storage import elsewhere, tidying
from core.storage.listing import Progress, Saved
from core.storage.saves import folder
from core.storage.session import Session
from core.system import real_path
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line, paragraph
from tui.drawing.style import CURSOR, GOLD, KEY, MUTED, PLAIN, WARNING, Span
from tui.drawing.text import clip, pad, width
from tui.features.replay.screen import Viewer
from tui.features.saved.words import (
    DELETED,
    EVERY_GAME,
    UNFINISHED,
    Listed,
    Shelf,
    details,
    listed,
    was_deleted,
)
from tui.features.share.screen import Sharing
from tui.features.share.words import SHARE_DETAIL
from tui.features.table.screen import Table
from tui.kit.prompt import Field, ScreenWithField
from tui.kit.stack import App
from tui.language import gettext, one_after_another, worded
from tui.presentation import bindings
from tui.presentation.keymap import Action, Axis, Binding, Command, Go, Keymap

_PASSED_OVER_IN_A_FRAME = 8
_WIDEST, _DATE_COLUMNS, _NOTE_ROWS = 130, 19, 3


class _Request(Enum):
    NAME = auto()
    DELETE = auto()
    DELETED_GAMES = auto()


KEYS = Keymap(
    bindings.ROWS,
    Binding(bindings.PAGES),
    bindings.CHOOSE,
    Binding(
        {"n": _Request.NAME}, Message("Name the game, or take its name away."), Message("name")
    ),
    Binding({"s": Command.SHARE}, SHARE_DETAIL, Message("share")),
    Binding({"d": _Request.DELETE}, Message("Delete the game."), Message("delete")),
    Binding({"u": Command.UNDO}, Message("Undo the last deletion."), Message("undo")),
    Binding(
        {"b": _Request.DELETED_GAMES},
        Message("Bring back any game that has been deleted."),
        Message("show deleted"),
    ),
    bindings.LEAVE,
)


class _GameList(ScreenWithField):
    """Games, two lines to each, of which one can be chosen, named or deleted."""

    shelf: Shelf
    keymap: Keymap

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game = app.presentation.game
        self._cursor = self._top = 0
        self._rows = 1
        self._note: Span = (one_after_another(*elsewhere.notices(self._game)), WARNING)
        self._deleted: list[Path] = []
        self.refresh()

    def choose(self, path: Path) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Read the list afresh, when it is next drawn."""
        self._unread: Iterator[Saved | Progress] | None = None
        self._progress: Progress | None = None
        """Of the search for more games to show, while it goes on."""
        self._games: list[Saved] = []
        self._fault: GameError | None = None
        self._words: dict[tuple[int, int], Listed] = {}

    def come_back(self) -> None:
        self.refresh()

    def _find_more(self, wanted: int) -> None:
        """A little at a time, so that keys work while thousands of games are looked through."""
        passed_over, self._progress = 0, None
        self._unread = self._unread or self.shelf.find(self._game)
        while len(self._games) < wanted and (found := next(self._unread, None)):
            if isinstance(found, Saved):
                self._games.append(found)
            elif (passed_over := passed_over + 1) == _PASSED_OVER_IN_A_FRAME:
                self._progress = found
                return

    def next_tick(self) -> float | None:
        return self.app.clock() if self._progress else None

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area.inset(1, 1).below(1).centred(_WIDEST, canvas.area.height)
        rows = self._rows = (area.height - _NOTE_ROWS - 1) // 2
        try:
            self._find_more(self._cursor + rows + 1)
        except GameError as error:
            self._fault = error
        self._cursor = max(0, min(self._cursor, len(self._games) - 1))
        self._top = min(max(self._top, self._cursor - rows + 1), self._cursor)
        self.draw_title(canvas, worded(self.shelf.title))
        for row, number in enumerate(range(len(self._games))[self._top : self._top + rows]):
            self._draw_game(canvas, area.below(2 * row)._replace(height=2), number)
        under = area.below(2 * rows).inset(1, 0)
        if self._progress:
            canvas.write(under.x, under.y, worded(self._progress.message()), MUTED)
        elif self._games[self._top + rows :]:
            canvas.right(under.right, under.y, "↓ " + gettext("more"), KEY)
        elif self._fault:
            paragraph(canvas, area.inset(1, 0), worded(self._fault), WARNING)
        elif not self._games:
            canvas.write(under.x, area.y, worded(self.shelf.when_empty))
        paragraph(canvas, under.below(1), *self._note_or_details())
        idle: list[Action] = [] if self._deleted else [Command.UNDO]
        if not self._games:
            idle += [
                Go(Axis.DOWN, 1),
                Command.CHOOSE,
                _Request.NAME,
                Command.SHARE,
                _Request.DELETE,
            ]
        key_line(canvas, bindings.FIELD.key_line() if self.field else self.keymap.key_line(idle))

    def _draw_game(self, canvas: Canvas, rect: Rect, number: int) -> None:
        columns = rect.width - _DATE_COLUMNS - 1
        if (number, columns) not in self._words:
            saved, app = self._games[number], self.app
            self._words[number, columns] = listed(saved, app.presentation, app.look, columns)
        when, scores, how_far, title, tags = self._words[number, columns]
        line = pad(f" {when}", _DATE_COLUMNS) + pad(scores, columns - width(how_far) - 1)
        line += f" {how_far} "
        canvas.write(rect.x, rect.y, line, CURSOR if number == self._cursor else PLAIN)
        x = rect.x + _DATE_COLUMNS
        if title:
            x = canvas.write(x, rect.y + 1, clip(title, columns), GOLD) + 2
        canvas.write(x, rect.y + 1, clip(tags, rect.right - x), MUTED)
        canvas.spots[str(number)] = rect

    def _note_or_details(self) -> Span:
        presentation, look = self.app.presentation, self.app.look
        if self.field:
            return self.field.line()
        if self._note[0]:
            return presentation.spell(self._note[0], look), self._note[1]
        if self._games:
            return details(self._games[self._cursor], presentation, look), MUTED
        return real_path(folder(self._game)), MUTED

    def press(self, key: str) -> None:
        self._note = ("", PLAIN)
        try:
            if self.field:
                self.type_in_field(key)
            elif action := self.keymap.action(key):
                self._obey(action)
            else:
                self.app.no_use_for(key)
        except GameError as error:
            self._note = (worded(error), WARNING)

    def _obey(self, action: Action) -> None:
        pointed = self._games[self._cursor] if self._games else None
        match action:
            case Go(axis, by):
                self._cursor += by * (self._rows if axis is Axis.PAGE else 1)
            case Command.CHOOSE if pointed:
                self.choose(pointed.path)
            case _Request.NAME if pointed:
                self._ask_for_a_name(pointed)
            case Command.SHARE if pointed:
                self.app.open(Sharing(self.app, read_saved(self._game, pointed.path), pointed.path))
            case _Request.DELETE if pointed:
                self._deleted.append(now_at := tidying.delete(self._game, pointed.path))
                undo = gettext("Press {key} to undo.", key=self.keymap.key(Command.UNDO))
                self._changed(one_after_another(was_deleted(pointed.path, now_at), undo))
            case Command.UNDO if self._deleted:
                self._bring_back(self._deleted.pop())
            case _Request.DELETED_GAMES:
                self._deleted.clear()
                self.app.open(_Deleted(self.app))
            case Command.CHOOSE if not self._progress:
                self.app.close()
            case Command.BACK:
                self.app.close()

    def _ask_for_a_name(self, saved: Saved) -> None:
        if isinstance(saved.log, LogError):
            raise saved.log
        name_it, title = partial(self._name, saved.path), tidying.title_of(saved.log)
        self.field = Field(
            gettext("Name:"), name_it, title, takes_nothing=True, longest=tidying.LONGEST_TITLE
        )

    def _name(self, path: Path, title: str) -> None:
        tidying.give_title(self._game, path, title)
        self._changed("")

    def _bring_back(self, path: Path) -> None:
        tidying.restore(self._game, path)
        self._changed(gettext("The game is back."))

    def _changed(self, news: str) -> None:
        self.refresh()
        self._note = (news, GOLD)

    def click(self, spot: str) -> None:
        self._cursor, self.field = int(spot), None
        self.press(self.keymap.key(Command.CHOOSE))


class Resume(_GameList):
    """The games that are waiting to be finished."""

    shelf = UNFINISHED
    keymap = KEYS.reworded(Command.CHOOSE, short=Message("resume"))

    def choose(self, path: Path) -> None:
        notices: list[Message] = []
        session = Session.resume(self._game, str(path), notices.append)
        self.app.replace(Table(self.app, session, notices))


class Replays(_GameList):
    """Every saved game, to watch."""

    shelf = EVERY_GAME
    keymap = KEYS.reworded(Command.CHOOSE, short=Message("watch"))

    def choose(self, path: Path) -> None:
        notices: list[Message] = []
        log = read_saved(self._game, path, notices.append)
        self.app.open(Viewer(self.app, Table, log.match, log.seed, notices, file=path.name))


class _Deleted(_GameList):
    shelf = DELETED
    keymap = KEYS.reworded(Command.CHOOSE, short=Message("bring back")).without(
        _Request.NAME, Command.SHARE, _Request.DELETE, Command.UNDO, _Request.DELETED_GAMES
    )

    def choose(self, path: Path) -> None:
        self._bring_back(path)
