"""Every position of a game, laid out for a page."""

from collections.abc import Iterator, Sequence
from typing import Any

from core.play.match import AnyMatch
from core.rules.moves import ROOM, Viewpoint
from tui.drawing.markup import Element, element
from tui.drawing.parts import Colouring
from tui.drawing.style import PLAIN
from tui.features.replay.moment import Moment
from tui.features.replay.plain import upshot
from tui.language import one_after_another
from tui.presentation.board import Scene
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Timeline
from tui.presentation.voice import Voice


def link_to(position: int) -> str:
    """The address of a position, as page.js reads it."""
    return f"#move-{position}"


def coloured(text: str, colouring: Colouring) -> Iterator[Element | str]:
    """A text with the cards' names in their colours."""
    for piece, style in colouring.spans(text, PLAIN):
        yield piece if style == PLAIN else element(f"b.{'' if style.paper else style.ink}", piece)


class Positions:
    """Lays out one game, a position at a time."""

    def __init__(self, match: AnyMatch, presentation: AnyPresentation, voice: Voice) -> None:
        self._match, self._presentation, self._voice = match, presentation, voice
        self.timeline = Timeline(match, presentation)
        self._colouring = presentation.board.colouring(Scene(match.view(ROOM), voice))

    def frames(
        self, position: int, viewpoints: Sequence[Viewpoint], advice: Sequence[tuple[int, Element]]
    ) -> Iterator[tuple[Element, Element, Element]]:
        """For each viewpoint: the table, what has happened, and what goes beside them.

        `advice` has the review's remarks on the last move, each after the seat that may see it.
        """
        board = self._presentation.board
        moment = Moment(self._match, self._presentation, self._voice, position)
        is_last = position == self.timeline.end
        ending = upshot(self._presentation, self._match, self._voice) if is_last else None
        for viewpoint in viewpoints:
            scene = moment.scene(viewpoint)
            table, aside = board.spread(scene)
            told = one_after_another(*moment.told(viewpoint) or [moment.in_passing()], ending)
            remarks = (remark for seat, remark in advice if seat in viewpoint)
            yield (
                element("div", self._status(scene), *table),
                element("span", *coloured(told, self._colouring)),
                element("div", *remarks, *aside),
            )

    def _status(self, scene: Scene[Any]) -> Element:
        board = self._presentation.board
        badges = (element("span.badge", badge) for badge in board.badges(scene))
        return element("p.status", *badges, element("span", board.status(scene)))
