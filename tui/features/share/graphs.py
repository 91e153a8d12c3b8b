"""The review's graphs on a page: a chance of winning, or a score, from the first move on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.rules.remarks import Grade
from tui.drawing.markup import Element, element
from tui.features.share.positions import link_to
from tui.presentation.narrator import ROUND
from tui.presentation.story import Timeline

_MOST_ROUNDS_RULED = 12


class Mark(NamedTuple):
    """A move that stands out on a graph, and leads to its position."""

    position: int
    height: float
    sign: str
    name: str
    grade: Grade | None


def graph(
    title: str,
    curve: Sequence[tuple[int, float]],
    marks: Iterable[Mark],
    timeline: Timeline,
    *,
    is_a_chance: bool,
) -> Element:
    """Heights run from 0 to 1. A chance has hills over the middle, and valleys under it."""

    def x(position: int) -> float:
        return round(100 * position / timeline.end, 1)

    def y(height: float) -> float:
        return round(100 * (1 - height), 1)

    whole = [(0, curve[0][1]), *curve, (timeline.end, curve[-1][1])]
    line = " ".join(f"{x(at)},{y(height)}" for at, height in whole)
    level = 50 if is_a_chance else 100
    area = element("polygon", points=f"0,{level} {line} 100,{level}")
    rounds = timeline.starts[ROUND][1:]
    rules = "".join(f"M{x(at)} 0v100" for at in rounds if len(rounds) < _MOST_ROUNDS_RULED)
    picture = element(
        "svg",
        element("g.ahead" if is_a_chance else "g.scored", area),
        element("g.behind", area) if is_a_chance else None,
        element("path.ruled", d=f"M0 {level}h100{rules}"),
        element("polyline", points=line),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    links = (
        element(
            f"a.mark.{mark.grade.value if mark.grade else ''}",
            mark.sign,
            href=link_to(mark.position),
            style=f"left:{x(mark.position)}%;top:{y(mark.height)}%",
            tabindex=-1,  # the review lists the same moves
            title=mark.name,
            aria_label=mark.name,
        )
        for mark in marks
    )
    plot = element("div.plot.chance" if is_a_chance else "div.plot", picture, *links)
    return element("figure", element("figcaption", title), plot)
