"""Every position of a game, laid out for a page."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from core.play.match import AnyMatch
from core.rules.moves import ROOM, Seat, Viewpoint
from tui.drawing.markup import Element, element
from tui.features.replay.moment import Moment
from tui.features.replay.plain import upshot
from tui.features.share.prose import coloured
from tui.language import one_after_another
from tui.presentation.board import Scene
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Timeline
from tui.presentation.voice import Voice


def link_to(position: int) -> str:
    """The address of a position, as page.js reads it."""
    return f"#move-{position}"


class Advice(NamedTuple):
    """A remark of the review, for the views that have its seat's secrets."""

    seat: Seat
    in_brief: Element
    in_full: Element


class Positions:
    """Lays out one game, a position at a time."""

    def __init__(self, match: AnyMatch, presentation: AnyPresentation, voice: Voice) -> None:
        self._match, self._presentation, self._voice = match, presentation, voice
        self.timeline = Timeline(match, presentation)
        self._colouring = presentation.board.colouring(Scene(match.view(ROOM), voice))

    def frames(
        self, position: int, viewpoints: Sequence[Viewpoint], advice: Sequence[Advice]
    ) -> Iterator[tuple[Element, Element, Element]]:
        """For each viewpoint: the table, what has happened, and what goes beside them."""
        board = self._presentation.board
        moment = Moment(self._match, self._presentation, self._voice, position)
        is_last = position == self.timeline.end
        ending = upshot(self._presentation, self._match, self._voice) if is_last else None
        for viewpoint in viewpoints:
            scene = moment.scene(viewpoint)
            table, aside = board.spread(scene)
            told = one_after_another(*moment.told(viewpoint) or [moment.in_passing()], ending)
            remarks = [one for one in advice if one.seat in viewpoint]
            yield (
                element("div", self._status(scene), *table),
                element(
                    "span", *(one.in_brief for one in remarks), *coloured(told, self._colouring)
                ),
                element("div", *(one.in_full for one in remarks), *aside),
            )

    def _status(self, scene: Scene[Any]) -> Element:
        board = self._presentation.board
        badges = (element("span.badge", badge) for badge in board.badges(scene))
        return element("p.status", *badges, " ", board.status(scene))
