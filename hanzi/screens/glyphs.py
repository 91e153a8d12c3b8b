"""The ancient forms of the characters, as data/hanzi-glyphs.json gives them."""

from typing import NamedTuple

from core import data
from core.rules.errors import message_of
from core.rules.messages import DataText, Message, Template
from hanzi.card_data import STANDARD, glyph_file, read_look_alikes
from hanzi.rules.cards import Mission
from hanzi.rules.params import Rules
from tui.drawing.strokes import BadStroke, Stroke, parse_stroke


class Form(NamedTuple):
    """One ancient drawing of a character."""

    script: Message
    looks: Message
    """Its shapes in words that don't name the character."""
    strokes: tuple[Stroke, ...]
    small: tuple[Stroke, ...]
    """Fewer strokes, for where there are few dots."""


class Glyph(NamedTuple):
    """A character's two ancient forms, and the story of what they picture."""

    story: Message

    older: Form
    later: Form


def read_glyphs(root: data.Entry, rules: Rules) -> dict[Mission, Glyph]:
    """The drawings of every character in the game. Raises DataError."""
    read_look_alikes(root, rules)  # the computers' part of the file is checked at start-up too
    glyphs = {character: _read_glyph(root[character]) for character in rules.characters}
    root.warn_of_the_unread()
    return glyphs


def _read_glyph(entry: data.Entry) -> Glyph:
    story = DataText(entry["story"].text())
    return Glyph(story, _read_form(entry["older"]), _read_form(entry["later"]))


def _read_form(entry: data.Entry) -> Form:
    strokes = _read_strokes(entry["strokes"])
    small = _read_strokes(entry["small"]) if "small" in entry else strokes
    return Form(DataText(entry["script"].text()), DataText(entry["looks"].text()), strokes, small)


def _read_strokes(entry: data.Entry) -> tuple[Stroke, ...]:
    strokes = []
    for stroke in entry.items():
        try:
            strokes.append(parse_stroke(stroke.text()))
        except BadStroke as error:
            stroke.refuse(Template("{entry} is no stroke."), message_of(error))
    return tuple(strokes)


_GLYPHS = read_glyphs(glyph_file(), STANDARD)


def glyph(character: Mission) -> Glyph:
    """The ancient forms of a character."""
    return _GLYPHS[character]


def form_of(character: Mission, older: bool) -> Form:
    """The older or the later form of a character."""
    return _GLYPHS[character].older if older else _GLYPHS[character].later
