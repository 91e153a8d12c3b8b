"""A character's forms from data/hanzi-glyphs.json, shown large: oracle bone, seal and modern."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core import data
from core.rules.messages import DataText, Message
from hanzi.card_data import STANDARD, glyph_file, read_look_alikes
from hanzi.rules.cards import Mission
from hanzi.rules.params import Rules
from hanzi.screens import art
from hanzi.screens.names import Names
from tui.drawing.art import Pen, Slab, colour_of
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import centred_lines
from tui.drawing.pictures import Drawing, can_draw, draw_picture, draw_tile, read_drawing, tile_art
from tui.drawing.style import BOLD, LIT, MUTED, PLAIN, Span, Style
from tui.drawing.text import width, wrap
from tui.language import gettext, is_english, labelled, worded

_CAPTION_COLUMNS, _STORY_COLUMNS, _NARROWEST = 13, 22, 8
_FEWEST_ROWS, _MOST_ROWS = 3, 16
_SIGN_AND_WORD = re.compile("◆ .")
_MATERIALS = {
    Pen.KNIFE: ("cream", "soot"),
    Pen.EVEN: ("stone", "soot"),
    Pen.BRUSH: ("ivory", "black"),
}
"""The paper and ink of each script: bone, stone and paper."""


class AncientForm(NamedTuple):
    """One ancient drawing of a character."""

    script: Message
    looks: Message
    """Its shapes in words that don't name the character."""
    drawing: Drawing


class Glyph(NamedTuple):
    """A character's two ancient forms and its modern one, and the story of what they picture."""

    story: Message

    older: AncientForm
    later: AncientForm
    modern: Drawing | None
    """Without it, the terminal's own character stands in."""


def read_glyphs(root: data.Node, rules: Rules) -> dict[Mission, Glyph]:
    """The drawings of every character in the game. Raises DataError."""
    read_look_alikes(root, rules)  # the computers' part of the file is checked at start-up too
    glyphs = {character: _read_glyph(root[character]) for character in rules.characters}
    root.warn_of_the_unread()
    return glyphs


def _read_glyph(entry: data.Node) -> Glyph:
    story = DataText(entry["story"].text())
    modern = read_drawing(entry["modern"], Pen.BRUSH) if "modern" in entry else None
    older, later = _read_form(entry["older"], Pen.KNIFE), _read_form(entry["later"], Pen.EVEN)
    return Glyph(story, older, later, modern)


def _read_form(entry: data.Node, pen: Pen) -> AncientForm:
    drawing = read_drawing(entry, pen)
    return AncientForm(DataText(entry["script"].text()), DataText(entry["looks"].text()), drawing)


_GLYPHS = read_glyphs(glyph_file(), STANDARD)


def glyph(character: Mission) -> Glyph:
    """The drawings of a character."""
    return _GLYPHS[character]


def form_of(character: Mission, older: bool) -> AncientForm:
    """The older or the later form of a character."""
    return _GLYPHS[character].older if older else _GLYPHS[character].later


def forms_in_words(character: Mission) -> list[str]:
    """Both ancient forms, each as its script and its shapes."""
    forms = _GLYPHS[character].older, _GLYPHS[character].later
    return [labelled(form.script, form.looks) for form in forms]


class Exhibit(NamedTuple):
    """A character to show large, and a few words on why."""

    character: Mission
    remark: str
    won: bool = False
    modern_only: bool = False
    to_study: bool = False
    """Where its ancient forms can't be drawn, they are described."""


def draw_form(canvas: Canvas, rect: Rect, form: AncientForm, style: Style) -> None:
    """Draw an ancient form, or describe it where it can't be drawn."""
    if can_draw(canvas, rect):
        _draw(canvas, rect, form.drawing, style)
    else:
        centred_lines(
            canvas, rect, [(line, style) for line in wrap(worded(form.looks), rect.width)]
        )


def draw_modern(canvas: Canvas, rect: Rect, character: Mission, names: Names, style: Style) -> None:
    """Draw today's character in strokes, or print it where that would be too coarse."""
    drawing = glyph(character).modern
    if drawing and can_draw(canvas, rect, fine=True):
        _draw(canvas, rect, drawing, style)
    else:
        centred_lines(canvas, rect, [(names.sign(character), style)])


def _draw(canvas: Canvas, rect: Rect, drawing: Drawing, style: Style) -> None:
    """Pixels can't follow the terminal's theme, so on the bare table they bring their own paper."""
    if canvas.has_pixels and not canvas.picture_under(rect):
        rect = rect.centred(2 * rect.height + 1, rect.height)
        paper, ink = _MATERIALS[drawing.pen]
        canvas.paint(rect, tile_art(paper) if drawing.pen is Pen.BRUSH else art.stone(paper))
        canvas.paint(rect, art.carving(drawing, ink, min(rect.height, rect.width // 2 + 1)))
    else:
        draw_picture(canvas, rect, drawing, style)


def draw_exhibits(canvas: Canvas, area: Rect, exhibits: Sequence[Exhibit], names: Names) -> None:
    """Draw several characters, one under another or side by side; if not all fit, the last."""
    stacked = min(len(exhibits), (area.height + 1) // (_FEWEST_ROWS + 1))
    beside = min(len(exhibits), area.width // (2 * _FEWEST_ROWS + _CAPTION_COLUMNS - 1))
    are_squashed = stacked >= beside and area.height + 1 < len(exhibits) * (_FEWEST_ROWS + 2)
    is_crowded = (
        are_squashed or max(stacked, beside) < len(exhibits)
    ) and area.height > _FEWEST_ROWS
    if is_crowded and (area.width + 1) // len(exhibits) > _NARROWEST:
        for exhibit, rect in zip(exhibits, area.across(len(exhibits), 1), strict=True):
            _draw_narrow(canvas, rect, exhibit, names)
    elif stacked:
        places = area.down(stacked, 1) if stacked >= beside else area.across(beside, 1)
        for exhibit, rect in zip(exhibits[-len(places) :], places, strict=True):
            draw_exhibit(canvas, rect, exhibit, names)


def _draw_narrow(canvas: Canvas, rect: Rect, exhibit: Exhibit, names: Names) -> None:
    """Its oldest form over its words."""
    picture = rect._replace(height=max(_FEWEST_ROWS, min(rect.height - 3, rect.width // 2)))
    if rect.height - picture.height > 1 and can_draw(canvas, picture):
        style = names.style(exhibit.character)._replace(bold=True)
        draw_form(canvas, picture, glyph(exhibit.character).older, style)
        rect = rect.below(picture.height)
    for y, line in enumerate(_caption(exhibit, names, rect), rect.y):
        canvas.centre(rect, y, *line)


def draw_exhibit(canvas: Canvas, rect: Rect, exhibit: Exhibit, names: Names) -> None:
    """Draw a character's forms, with its words under them or beside them, whichever is larger."""
    if exhibit.won:
        rect = _draw_gold(canvas, rect)
    for forms in (1,) if exhibit.modern_only else (3, 2, 1):
        ways = [_words_under(rect, forms, exhibit), _words_beside(rect, forms)]
        best = max(ways, key=lambda way: way.pictures.height)
        if best.pictures.height > _FEWEST_ROWS and can_draw(canvas, best.pictures):
            break
    words = rect
    if can_draw(canvas, best.pictures):
        _draw_forms(canvas, best, exhibit, names)
        words = best.words
    lines = _caption(exhibit, names, words)
    if exhibit.to_study and not exhibit.modern_only and words == rect:
        for told in forms_in_words(exhibit.character):
            described = [(line, PLAIN) for line in ("", *wrap(told, rect.width))]
            lines += described if len(lines) + len(described) <= rect.height else []
    centred_lines(canvas, words, lines)


def _draw_gold(canvas: Canvas, rect: Rect) -> Rect:
    """Returns the room on it, which in a low place is all of it."""
    if rect.height > 6:
        draw_tile(canvas, rect, LIT)
        return rect.inset(1, 1)
    if canvas.has_pixels:
        canvas.paint(rect, (Slab(colour_of(LIT.paper)),))
    else:
        canvas.fill(rect, " ", LIT)
    return rect


class _Arrangement(NamedTuple):
    """Where so many forms go, whether each has a label under it, and where the words go."""

    forms: int
    pictures: Rect
    labelled: bool
    words: Rect


def _words_under(rect: Rect, forms: int, exhibit: Exhibit) -> _Arrangement:
    story_rows = len(wrap(worded(glyph(exhibit.character).story), rect.width))
    under = 3 + (story_rows if rect.height > 9 + story_rows else 0)
    rows = min(rect.height - under, (rect.width + 1) // forms // 2 - 1, _MOST_ROWS)
    block = rect.centred(rect.width, rows + under)
    pictures = block.centred(forms * (2 * rows + 3), block.height)._replace(height=rows)
    return _Arrangement(forms, pictures, True, block.below(rows + 1))


def _words_beside(rect: Rect, forms: int) -> _Arrangement:
    labelled = rect.height > 4 + (forms == 1)
    spare = labelled + (rect.height > 7)
    words = _STORY_COLUMNS if rect.width > 3 * _STORY_COLUMNS else _CAPTION_COLUMNS
    columns = rect.width - words - forms + (3 if forms == 1 else 0)
    rows = min(rect.height - spare, columns // forms // 2, _MOST_ROWS)
    across = forms * (2 * rows + 1 + (rows > 6)) - 1
    pictures = rect.centred(rect.width, rows + labelled)._replace(width=across, height=rows)
    return _Arrangement(forms, pictures, labelled, rect.after(across + 1))


def _draw_forms(canvas: Canvas, arrangement: _Arrangement, exhibit: Exhibit, names: Names) -> None:
    forms, rect, labelled, _ = arrangement
    character, drawn = exhibit.character, glyph(exhibit.character)
    ancient = [] if exhibit.modern_only else [drawn.older, drawn.later][:forms]
    style = LIT if exhibit.won else names.style(character)._replace(bold=True)
    for form, place in zip([*ancient, None], rect.across(forms, 1), strict=False):
        if form:
            draw_form(canvas, place, form, style)
        else:
            draw_modern(canvas, place, character, names, LIT if exhibit.won else BOLD)
        if labelled:
            label = worded(form.script) if form else gettext("modern")
            label = label if width(label) <= place.width else wrap(label, place.width)[0]
            canvas.centre(place, place.bottom, label, _plain(exhibit, MUTED))


def _plain(exhibit: Exhibit, style: Style) -> Style:
    return LIT._replace(bold=style.bold) if exhibit.won else style


def _titles(character: Mission, names: Names) -> list[list[str]]:
    """Ways to give a character with its sound and meaning, as lines, the widest first."""
    meaning, reading = names.meaning(character), names.reading(character)
    if not names.look.chinese:
        return [[f"{reading} · {meaning}"], [reading, meaning]]
    both = " · ".join(dict.fromkeys([names.pinyin(character), reading]))
    sounds = [f"{character} {sound}" for sound in ([both, reading] if is_english() else [reading])]
    return [
        *(lines for sound in sounds for lines in ([f"{sound} · {meaning}"], [sound, meaning])),
        [f"{character} {meaning}", reading],
        [sounds[-1]],
        [character, reading],
    ]


def _caption(exhibit: Exhibit, names: Names, rect: Rect) -> list[Span]:
    """The character with its sound and meaning, and then the remark and story that fit whole."""
    character, look = exhibit.character, names.look
    is_bare = names.lang == "none" and look.chinese
    titles = [[character]] if is_bare else _titles(character, names)
    fitting = (title for title in titles if max(map(width, title)) <= rect.width)
    lines = [(line, BOLD) for line in next(fitting, titles[-1])]
    remark = wrap(exhibit.remark, rect.width, _SIGN_AND_WORD)
    if len(lines) + len(remark) <= rect.height:
        lines += [(line, PLAIN) for line in remark]
    # A story tells what an ancient form looks like, and gives the meaning away.
    story = wrap(worded(glyph(character).story), rect.width)
    if not (exhibit.modern_only or is_bare) and len(lines) + len(story) <= rect.height:
        lines += [(line, MUTED) for line in story]
    return [(line, _plain(exhibit, style)) for line, style in lines[: rect.height]]
