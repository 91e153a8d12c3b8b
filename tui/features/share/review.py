"""The review on a page: its verdict and graphs, each player's game, and a remark on each move."""

from collections import defaultdict
from collections.abc import Iterator

from core.rules.moves import Seat
from core.rules.remarks import Remark
from tui.drawing.markup import Element, element
from tui.features.review.marks import MARKS
from tui.features.review.ranking import PLAYED, Row
from tui.features.review.verdict import Part
from tui.features.review.words import REVIEW_TITLE, ReviewWords
from tui.features.share.graphs import Mark, graph
from tui.features.share.positions import Advice, link_to
from tui.features.share.prose import coloured, from_page
from tui.language import gettext, labelled, one_after_another, with_full_stop, worded
from tui.presentation import web
from tui.presentation.voice import points_in_words

_MOST_RANKED, _MOST_LISTED = 6, 5
"""Any more are folded away."""


class PageReview:
    """Lays out the review of every seat."""

    def __init__(self, words: ReviewWords) -> None:
        self._words, self._review, self._board = words, words.review, words.presentation.board

    def by_move(self) -> dict[int, list[Advice]]:
        """What is said of each move."""
        advice = defaultdict(list)
        for seat, remarks in self._review.remarks.items():
            for remark in remarks:
                grade = with_full_stop(self._words.grade(remark))
                in_brief = element(f"b.grade.{remark.grade.value}", self._sign(remark), grade, " ")
                advice[remark.number].append(Advice(seat, in_brief, self._remark(remark)))
        return advice

    def _remark(self, remark: Remark) -> Element:
        words = self._words
        title = element(
            "h3", self._sign(remark), labelled(words.voice.name(remark.seat), words.grade(remark))
        )
        why = element("p", *coloured(words.why(remark), words.colouring))
        moves = self._ranked(remark) if remark.chances else ()
        return element(f"div.moment.remark.{remark.grade.value}", title, why, *moves)

    def _sign(self, remark: Remark) -> Element:
        return element(
            f"span.sign.{remark.grade.value}", MARKS[remark.grade][0], aria_hidden="true"
        )

    def _ranked(self, remark: Remark) -> Iterator[Element]:
        """The best moves and the one played, and then the rest."""
        ranking, scene = self._words.ranking(remark), self._words.scene(remark)
        titles = (element("th", title, scope="col") for title in ranking.titles)
        head = element("tr", element("td", colspan=2), *titles)

        def line(row: Row) -> Element:
            cards = web.row("", self._board.spread_move(scene, row.move), web.SMALL)
            label = element("span.label", row.label) if row.label else None
            pictured = element("div", cards, aria_hidden="true"), element("span", label, row.words)
            move = element("th", element("div.move", *pictured), scope="row")
            figures = (element("td", figure) for figure in row.figures)
            return element(
                f"tr.{'played' * (row.move == remark.played)}",
                element("td", str(row.place)),
                move,
                *figures,
            )

        rows = [*ranking.rows()]
        first = [row for place, row in enumerate(rows) if place < _MOST_RANKED or row.label]
        yield element("table.ranked", head, *map(line, first))
        if rest := [row for row in rows if row not in first]:
            table = element("table.ranked", head, *map(line, rest))
            yield web.folded(gettext("{number} more", number=len(rest)), table)

    def section(self) -> Element:
        """The verdict, and each player's part."""
        words = self._words
        explained = element("div.prose", *from_page(words.critic.about()))
        return element(
            "section.review",
            element("h2", worded(REVIEW_TITLE)),
            element("p.verdict", words.verdict),
            element("div.seats", *map(self._seat, self._review.remarks)),
            web.folded(gettext("What the review means"), explained),
            id="review",
        )

    def graphs(self) -> Element:
        """One for each player, to go under the timeline."""
        return element("div.graphs", *self._chances(), *self._race())

    def _chances(self) -> Iterator[Element]:
        words = self._words
        for seat in self._review.remarks:
            if curve := self._review.curve(seat):
                marks = (
                    Mark(
                        one.number,
                        one.chances[one.played],
                        MARKS[one.grade][0],
                        words.heading(one),
                        one.grade,
                    )
                    for one in sorted(self._review.highlights(seat), key=lambda one: one.number)
                )
                title = gettext("{name}'s chance of winning", name=words.voice.name(seat))
                yield graph(title, curve, marks, words.timeline, is_a_chance=True)

    def _race(self) -> Iterator[Element]:
        words, lanes = self._words, self._words.lanes
        highest = max([1, *(stop.score for lane in lanes for stop in lane.stops)])
        for lane in lanes:
            curve, marks = [(0, 0.0)], []
            for number, score, names, remark in lane.stops:
                curve += [(number, curve[-1][1]), (number, score / highest)]
                name = labelled(names[0], gettext("{points} in all", points=points_in_words(score)))
                marks.append(
                    Mark(number, score / highest, names[-1], name, remark and remark.grade)
                )
            title = labelled(lane.name, lane.finish)
            yield graph(title, curve, marks, words.timeline, is_a_chance=False)

    def _seat(self, seat: Seat) -> Element:
        words = self._words
        listed = [*map(self._highlight, self._review.highlights(seat))]
        first, rest = listed[:_MOST_LISTED], listed[_MOST_LISTED:]
        more = gettext("{number} more", number=len(rest))
        parts = words.parts(seat)
        return element(
            "div.moment",
            element("h3", words.voice.name(seat)),
            element("p", one_after_another(words.summary(seat), words.costs(seat))),
            element("table.sum", *(_part(part, parts) for part in parts)) if parts else None,
            element("ul.highlights", *first) if first else None,
            web.folded(more, element("ul.highlights", *rest)) if rest else None,
        )

    def _highlight(self, remark: Remark) -> Element:
        words = self._words
        played = labelled(PLAYED, words.move(remark, remark.played)) if remark.chances else None
        told = one_after_another(played, words.why(remark))
        return element(
            "li",
            self._sign(remark),
            element("a", words.heading(remark), href=link_to(remark.number)),
            element("span", *coloured(told, words.colouring)),
        )


def _part(part: Part, parts: list[Part]) -> Element:
    """A bar to the left of the middle for a loss, and to its right for a gain."""
    longest = max(1, *(abs(one.chance) for one in parts))
    kind = "" if not part.is_a_change else "gain" if part.chance > 0 else "loss"
    bar = element(f"span.bar.{kind}", style=f"width:{50 * abs(part.chance) / longest:.1f}%")
    label = element("th", part.label, scope="row")
    return element("tr", label, element("td", part.figure), element("td", bar))
