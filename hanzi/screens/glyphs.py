"""The forms of the characters, as data/hanzi-glyphs.json gives them."""

from typing import NamedTuple

from core import data
from core.rules.messages import DataText, Message
from hanzi.card_data import STANDARD, glyph_file, read_look_alikes
from hanzi.rules.cards import Mission
from hanzi.rules.params import Rules
from tui.drawing.pictures import Drawing, read_drawing


class Form(NamedTuple):
    """One ancient drawing of a character."""

    script: Message
    looks: Message
    """Its shapes in words that don't name the character."""
    drawing: Drawing


class Glyph(NamedTuple):
    """A character's two ancient forms and its modern one, and the story of what they picture."""

    story: Message

    older: Form
    later: Form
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
    modern = read_drawing(entry["modern"]) if "modern" in entry else None
    return Glyph(story, _read_form(entry["older"]), _read_form(entry["later"]), modern)


def _read_form(entry: data.Node) -> Form:
    drawing = read_drawing(entry)
    return Form(DataText(entry["script"].text()), DataText(entry["looks"].text()), drawing)


_GLYPHS = read_glyphs(glyph_file(), STANDARD)


def glyph(character: Mission) -> Glyph:
    """The drawings of a character."""
    return _GLYPHS[character]


def form_of(character: Mission, older: bool) -> Form:
    """The older or the later form of a character."""
    return _GLYPHS[character].older if older else _GLYPHS[character].later
