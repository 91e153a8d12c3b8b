"""The end of a game: the players in order, and what each has won."""

from functools import partial
from typing import Any

from core.play.match import AnyMatch
from core.rules.messages import Message
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, height_of, line_strip, sparkle, stack
from tui.drawing.style import BOLD, GOLD, HANDICAP, LIT, MUTED, PLAIN
from tui.drawing.text import width
from tui.features.review.words import REVIEW_DETAIL, REVIEW_TITLE
from tui.language import worded
from tui.presentation.board import Scene
from tui.presentation.figures import points_in_words
from tui.presentation.keymap import Command
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Place, ranking
from tui.presentation.voice import NAME_COLUMNS

CELEBRATION = 1.5
_PROMPT_ROWS, _VERDICT_ROWS = 3, 4
_MARGINS = 7
_ONE_LINE_OF_CARDS = 3
"""In rows. It is plain whose these are, even with no rule between the players."""
_WIDEST = 130

_WAYS_ON = {
    Command.REMATCH: (Message("Rematch"), Message("Play the same game again, with a new deal.")),
    Command.WATCH: (
        Message("Replay"),
        Message("Go through this game again, with every card face up."),
    ),
    Command.START_SCREEN: (
        Message("Start screen"),
        Message("Seat other players, or do something else."),
    ),
    Command.REVIEW: (REVIEW_TITLE, REVIEW_DETAIL),
}


def ways_on(*, has_review: bool) -> dict[Command, tuple[str, str]]:
    """What is offered at the end of a game, each with its label and a line on it."""
    offered = (way for way in _WAYS_ON if has_review or way is not Command.REVIEW)
    return {way: (worded(_WAYS_ON[way][0]), worded(_WAYS_ON[way][1])) for way in offered}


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
        if spare + needs_no_rules * (len(rows) - 1) >= 0:
            break
    rule = line_strip(("─" * room.width, MUTED)) if spare >= 0 else Strip(0)
    ranked = [strip for row in rows for strip in (rule, row)][1:]
    strips = [verdict, Strip(spare > 1), *ranked, Strip(spare > 0)]
    room = room.centred(room.width, height_of(strips) + _PROMPT_ROWS)
    ends = stack(canvas, room, strips)
    if scene.motion is not None and outcome.winners:
        sparkle(canvas, canvas.area.inset(0, 1)._replace(height=ends - 1), scene.motion)
    return room.below(ends - room.y)


def _draw_verdict(verdict: str, series: str, canvas: Canvas, rect: Rect) -> None:
    """The row of the series is kept for it, since it may come a moment later."""
    canvas.centre(rect, rect.bottom - 1, series, BOLD)
    face = canvas.tile(rect._replace(height=rect.height - 1), LIT)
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
