"""The ancient forms of the characters, as data/hanzi-glyphs.json gives them."""

from pathlib import Path
from typing import NamedTuple

from core import data
from hanzi.rules.cards import CHARACTERS, Mission
from tui.drawing.strokes import Stroke, parse_stroke


class Form(NamedTuple):
    script: str
    looks: str
    """Its shapes in words that don't name the character."""
    strokes: tuple[Stroke, ...]
    small: tuple[Stroke, ...]
    """Fewer strokes, for where there are few dots."""


class Glyph(NamedTuple):
    story: str
    resembles: str
    """The characters whose forms are easily taken for this one's."""
    older: Form
    later: Form


def read_glyphs(file: Path) -> dict[Mission, Glyph]:
    root = data.load(file)
    for character in CHARACTERS:
        if character not in root:
            root.refuse(
                f"has no drawings of {character}, which hanzi.json has among its characters"
            )
    drawn = root.keys()
    glyphs = {character: _read_glyph(root[character], drawn) for character in CHARACTERS}
    root.warn_of_the_unread()
    return glyphs


def _read_glyph(entry: data.Entry, drawn: list[str]) -> Glyph:
    for other in entry["resembles"].text():
        if other not in drawn:
            entry["resembles"].refuse(f"names {other}, which has no entry")
    # A character that has been taken out of the game may keep its drawings.
    resembles = "".join(other for other in entry["resembles"].text() if other in CHARACTERS)
    return Glyph(
        entry["story"].text(), resembles, _read_form(entry["older"]), _read_form(entry["later"])
    )


def _read_form(entry: data.Entry) -> Form:
    strokes = _read_strokes(entry["strokes"])
    small = _read_strokes(entry["small"]) if "small" in entry else strokes
    return Form(entry["script"].text(), entry["looks"].text(), strokes, small)


def _read_strokes(entry: data.Entry) -> tuple[Stroke, ...]:
    strokes = []
    for stroke in entry.items():
        try:
            strokes.append(parse_stroke(stroke.text()))
        except ValueError as error:
            stroke.refuse(f"is no stroke: {error}")
    return tuple(strokes)


_GLYPHS = read_glyphs(data.FOLDER / "hanzi-glyphs.json")


def glyph(character: Mission) -> Glyph:
    return _GLYPHS[character]


def form_of(character: Mission, older: bool) -> Form:
    return _GLYPHS[character].older if older else _GLYPHS[character].later
