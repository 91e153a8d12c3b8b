"""Sentences in which the names of cards have their colours."""

import re
from collections.abc import Mapping

from tui.drawing.style import Span, Style
from tui.drawing.text import wrap


class Colouring:
    """Gives each of some names its own style, wherever it stands in a text."""

    def __init__(self, styles: Mapping[str, Style]) -> None:
        self._styles = styles
        longest_first = sorted(styles, key=len, reverse=True)
        names = "|".join(re.escape(name).replace("\\ ", r"\s") for name in longest_first)
        self._names = re.compile(rf"(?<![A-Za-z0-9])({names or '(?!)'})(?![A-Za-z0-9])")

    def spans(self, text: str, style: Style) -> list[Span]:
        """The text in pieces: the names in their styles, and the rest in this one."""
        pieces = self._names.split(text)
        return [
            (piece, self._styles.get(piece, style) if number % 2 else style)
            for number, piece in enumerate(pieces)
        ]

    def lines(self, text: str, columns: int, style: Style) -> list[list[Span]]:
        """The text wrapped, with no name broken over two lines."""
        return [self.spans(line, style) for line in wrap(text, columns, self._names)]


UNCOLOURED = Colouring({})
