"""The end of a game: the ranking, the series, and the ways on from there."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.learning.albums import firsts_in
from core.play.match import AnyMatch
from core.record import Logged
from core.rules.errors import GameError
from core.rules.messages import Message
from core.rules.moves import Seat
from core.storage.listing import summaries
from core.storage.session import Session
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, height_of, line_strip, sparkle, stack
from tui.drawing.pictures import draw_tile
from tui.drawing.style import BOLD, GOLD, HANDICAP, LIT, MUTED, PLAIN
from tui.drawing.text import width
from tui.features.album import open_albums
from tui.features.record.words import series_line
from tui.features.replay.screen import Viewer
from tui.features.review.making import Making
from tui.features.review.screen import ReviewScreen
from tui.features.review.words import REVIEW_DETAIL, REVIEW_TITLE
from tui.features.share.screen import Sharing
from tui.features.share.words import SHARE_DETAIL, SHARE_TITLE
from tui.kit.stack import SMALLEST, App, Screen
from tui.kit.waiting import SECONDS_A_FRAME, Search
from tui.language import gettext, worded
from tui.presentation.board import Scene
from tui.presentation.keymap import Command
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Place, ranking
from tui.presentation.voice import NAME_COLUMNS, points_in_words

CELEBRATION = 1.5
_PROMPT_ROWS, _VERDICT_ROWS = 3, 4
_MARGINS = 7
_ONE_LINE_OF_CARDS = 3
"""In rows. It is plain whose these are, even with no rule between the players."""
_WIDEST = 130

_WAYS_ON = {
    Command.REMATCH: (Message("Rematch"), Message("Play the same game again, with a new deal.")),
    Command.REVIEW: (REVIEW_TITLE, REVIEW_DETAIL),
    Command.WATCH: (
        Message("Replay"),
        Message("Go through this game again, with every card face up."),
    ),
}
_LEAVING = Message("Start screen"), Message("Seat other players, or do something else.")


def ways_on(presentation: AnyPresentation, *, has_review: bool) -> dict[Command, tuple[str, str]]:
    """What is offered at the end of a game, each with its label and a line on it."""
    ways = {way: _WAYS_ON[way] for way in _WAYS_ON if has_review or way is not Command.REVIEW}
    if album := presentation.album:
        ways[Command.ALBUM] = album.title, album.detail
    ways[Command.SHARE] = SHARE_TITLE, SHARE_DETAIL
    ways[Command.START_SCREEN] = _LEAVING
    return {way: (worded(label), worded(detail)) for way, (label, detail) in ways.items()}


def draw_ending(
    canvas: Canvas, presentation: AnyPresentation, scene: Scene[Any], match: AnyMatch, series: str
) -> Rect:
    """Draw the verdict over the ranking, and return the place under them for the prompt."""
    room = canvas.area.inset(1, 1)
    room = room.centred(_WIDEST, room.height)
    outcome, handicap = match.outcome(), partial(presentation.narrator.handicap, match.setup.rules)
    places = ranking(outcome, scene.voice)
    handicaps = [handicap(place.seat, short=True) if place.seat else "" for place in places]
    indent = _MARGINS + max(NAME_COLUMNS, *map(width, handicaps))
    columns = room.width - indent
    told = presentation.narrator.verdict(outcome, scene.voice)
    verdict = Strip(_VERDICT_ROWS, partial(_draw_verdict, told, series))
    winnings = [presentation.board.winnings(scene, place.seat, columns) for place in places]
    for pictures in zip(*winnings, strict=True):
        rows = [
            _place_strip(place, own, picture, indent)
            for place, own, picture in zip(places, handicaps, pictures, strict=True)
        ]
        spare = room.height - _PROMPT_ROWS - height_of([verdict, *rows]) - (len(rows) - 1)
        needs_no_rules = all(picture.rows <= _ONE_LINE_OF_CARDS for picture in pictures)
        if spare >= 0 or (needs_no_rules and spare + len(rows) - 1 >= 0):
            break
    rule = line_strip(("─" * room.width, MUTED)) if spare >= 0 else Strip(0)
    ranked = [strip for row in rows for strip in (rule, row)][1:]
    strips = [verdict, Strip(spare > 1), *ranked, Strip(spare > 0)]
    room = room.centred(room.width, height_of(strips) + _PROMPT_ROWS)
    under = stack(canvas, room, strips)
    if scene.motion is not None and outcome.winners:
        sparkle(canvas, canvas.area.inset(0, 1)._replace(height=under.y - 1), scene.motion)
    return under


def _draw_verdict(verdict: str, series: str, canvas: Canvas, rect: Rect) -> None:
    """Draw who won. A row is kept for the month's wins, which may come a moment later."""
    canvas.centre(rect, rect.bottom - 1, series, BOLD)
    face = draw_tile(canvas, rect._replace(height=rect.height - 1), LIT)
    canvas.centre(
        face, face.y, f"★  {verdict}  ★" if width(verdict) + 6 <= face.width else verdict, LIT
    )


def _place_strip(place: Place, handicap: str, winnings: Strip, indent: int) -> Strip:
    first, lines = place.number == 1, 2 + bool(handicap)

    def draw(canvas: Canvas, rect: Rect) -> None:
        y, mark = rect.y + (rect.height - lines) // 2, f"{'★' if first else ' '} {place.number}  "
        x = canvas.write(rect.x, y, mark, GOLD if first else MUTED)
        canvas.write(x, y, place.name, BOLD)
        canvas.write(x, y + 1, points_in_words(place.score), GOLD if first else PLAIN)
        canvas.write(x, y + 2, handicap, HANDICAP)
        winnings.draw(canvas, rect.after(indent))

    return Strip(max(lines, winnings.rows), draw)


class Series:
    """This month's wins among the table's players, and any firsts, found in the background."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self._search = Search(app, summaries(app.presentation.game))
        self._line: str | None = None
        self.is_final = session.match.over
        """Does it count the game at the table?"""
        self.firsts: dict[Seat, list[str]] = {}
        self.look()

    @property
    def line(self) -> str:
        """Such as "Wins this month: Ann 7, Bo 5."."""
        return self._line or ""

    def look(self) -> None:
        """Take the line if the search has ended. A frame must follow, or nobody would see it."""
        if self._line is None and self._search.future.done():
            logs = [one for one in self._search.stop() if isinstance(one, Logged)]
            self.firsts = firsts_in(self._session.match, logs) if self.is_final else {}
            line = series_line(logs, self._session, self._app.look, SMALLEST[0] - 2)
            self._line = gettext("The saved games can't be read.") if self._search.fault else line

    def next_look(self) -> float | None:
        """When to look again, if the line is still to come."""
        return self._app.clock() + SECONDS_A_FRAME if self._line is None else None

    def stop(self) -> None:
        """Nobody waits for it any more."""
        self._search.stop()


class Afterwards:
    """The ways on from one table. None of them loses a game without a warning."""

    def __init__(self, app: App, session: Session, table: Callable[..., Screen]) -> None:
        """`table` opens another table, for a rematch or a branch."""
        self._app, self._session, self._table = app, session, table
        self.series: Series | None = None
        """At the end of the game, and at the start of a rematch until it has been announced."""
        self.returns_to_replay = any(isinstance(screen, Viewer) for screen in app.screens)
        self.lesson_is_done = False
        """The pupil has played on by themselves, in a game that is not saved unless they ask."""
        self._review: Making | None = None
        self._has_warned = False

    def find_series(self) -> None:
        """Start looking for the month's wins, as they stand now."""
        self._stop_looking()
        self.series = Series(self._app, self._session)

    def rematch(self) -> None:
        """Put a new table in this one's place."""
        self._check_nothing_is_lost()
        session = self._app.begin(self._session.match.rematch())
        self._stop_looking()
        self._app.replace(self._table(self._app, session, is_rematch=True))

    def watch(self) -> None:
        """Open the replay. After a review, it remarks on each move."""
        session = self._session
        file = session.path.name if session.path else "-"
        viewer = Viewer(self._app, self._table, session.match, session.seed, file=file)
        if self._review:
            viewer.comment_from(self._review)
        self._app.open(viewer)

    def review(self) -> None:
        """Open the review."""
        self._review = Making(self._app, self._session.match)
        self._app.open(ReviewScreen(self._app, self._review))

    def share(self) -> None:
        """Write the game as a web page."""
        self._app.open(Sharing(self._app, self._session.log, self._session.path))

    def open_albums(self) -> None:
        """Open the albums, at that of a player with something new, and a winner before others."""
        setup, firsts = self._session.match.setup, self.series.firsts if self.series else {}
        winners = self._session.match.outcome().winners
        seats = sorted(setup.people, key=lambda seat: (seat not in firsts, seat not in winners))
        owners = [setup.players[seat - 1].name for seat in seats]
        self._app.open(open_albums(self._app, *owners[:1]))

    def start_over(self) -> None:
        """Go to the start screen."""
        self._check_nothing_is_lost()
        self._stop_looking()
        self._session.close()
        self._app.start_over()

    def quit(self, *, from_a_lesson: bool) -> None:
        """End the program. From a lesson or a branch, go back to where that was opened."""
        self._check_nothing_is_lost()
        self._stop_looking()
        if from_a_lesson or self.returns_to_replay:
            self._session.close()
            self._app.close()
        else:
            self._app.quit()

    def _stop_looking(self) -> None:
        if self.series:
            self.series.stop()

    def _check_nothing_is_lost(self) -> None:
        session = self._session
        is_unsaved = self.lesson_is_done and not (session.path or session.match.over)
        if (session.fault or is_unsaved) and not self._has_warned:
            self._has_warned = True
            raise GameError(
                Message(
                    "This game is not saved. Press {key} to save it, or do that again to leave.",
                    key=self._app.presentation.keymap.key(Command.SAVE),
                )
            )
