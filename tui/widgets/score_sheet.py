"""The end of a game."""

from typing import Any

from core.rules.game import Outcome
from tui.drawing.canvas import Canvas
from tui.drawing.parts import sparkle
from tui.drawing.style import GOLD
from tui.drawing.text import width
from tui.presentation.board import Scene
from tui.presentation.narrator import Narrator
from tui.widgets.footer import board_area

CELEBRATION = 1.5


def draw_score_sheet(
    canvas: Canvas, narrator: Narrator[Any, Any], scene: Scene[Any], outcome: Outcome
) -> None:
    """Draw the verdict and the scores, in the board's place."""
    area = board_area(canvas)
    if scene.motion is not None and outcome.winners:
        sparkle(canvas, area, scene.motion)
    verdict = narrator.verdict(outcome, scene.voice)
    if outcome.winners:
        verdict = f"★  {verdict}  ★"
    lines = narrator.score_sheet(scene.view, outcome, scene.voice)
    longest = max(map(width, lines))
    frame = area.centred(max(longest, width(verdict)) + 8, len(lines) + 6)
    canvas.box(frame, GOLD)
    canvas.centre(frame.inset(1, 0), frame.y + 2, verdict, GOLD)
    for y, line in enumerate(lines, frame.y + 4):
        canvas.write(frame.x + (frame.width - longest) // 2, y, line)
