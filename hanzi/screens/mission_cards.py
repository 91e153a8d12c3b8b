"""A mission as a card."""

from hanzi.rules.cards import Mission
from hanzi.rules.view import View
from hanzi.screens.figures import draw_modern
from hanzi.screens.names import mission_label, names_in
from tui.drawing.canvas import DASHED, HEAVY, ROUNDED, Canvas, Rect
from tui.drawing.parts import centred_lines
from tui.drawing.pictures import can_draw, tile_art
from tui.drawing.style import MUTED, PLAIN, Style
from tui.drawing.text import wrap
from tui.presentation.board import Scene

MISSION, RUINED = Style("black", "ivory"), Style("slate", "silver")


def draw_mission(
    canvas: Canvas, rect: Rect, scene: Scene[View], mission: Mission, paint: Style | None
) -> None:
    """Draw a mission as a card: in outline, or painted if it stands out."""
    names, ruined = names_in(scene), scene.view.is_ruined(mission)
    style = paint._replace(underline=False) if paint else MUTED if ruined else PLAIN
    if canvas.has_pixels:
        style = style if paint else RUINED if ruined else MISSION
        rim = "slate" if ruined else "gold" if paint else names.style(mission).ink
        canvas.paint(rect, tile_art(style.paper, rim, heavy=bool(paint)))
        face = rect.inset(1, 1)
    elif paint:
        face = canvas.tile(rect, style, HEAVY).inset(canvas.has_blocks, 0)
    else:
        canvas.box(rect, MUTED if ruined else names.style(mission), DASHED if ruined else ROUNDED)
        face = rect.inset(1, 1)
    label = wrap(mission_label(mission, scene), face.width)[: face.height]
    picture = face._replace(height=face.height - len(label))
    if can_draw(canvas, picture, fine=True):
        draw_modern(canvas, picture, mission, names, style)
    centred_lines(canvas, face.below(picture.height), [(line, style) for line in label])
