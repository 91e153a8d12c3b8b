"""One game as one web page, which holds no rules: every position is worked out here."""

import string
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path

from core.log.replay import Log
from core.log.summary import read_date
from core.play.match import AnyMatch
from core.play.review import Review
from core.rules.errors import GameError
from core.rules.messages import Message
from core.rules.moves import ROOM
from core.rules.words import printable
from core.storage.tidying import title_of
from tui.drawing.markup import Element, element
from tui.drawing.text import FULL
from tui.features.replay.moment import Moment
from tui.features.replay.plain import introduction, upshot
from tui.features.review.words import ReviewWords
from tui.features.share.deal import same_deal
from tui.features.share.positions import Positions, coloured, link_to
from tui.features.share.review import PageReview
from tui.features.share.stage import stage
from tui.features.share.writing import Writer
from tui.language import gettext, one_after_another, spoken, worded
from tui.presentation.board import Scene
from tui.presentation.narrator import ROUND, TURN
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Timeline, opening_viewpoint, ranking, viewpoints
from tui.presentation.voice import Look, Voice, date_in_words, points_in_words, voice_for

MOST_MOVES = 2000
"""Several times an ordinary game. A page's size and its review's time grow with the moves."""
_STYLES = ("page.css", "table.css", "review.css")
_REVIEWS_SHARE = 0.6
"""Of the time that a page takes."""


def check_length(match: AnyMatch) -> None:
    """Raise GameError if a game is too long for a page."""
    if len(match.steps) > MOST_MOVES:
        raise GameError(
            Message("A page holds at most {most:,} moves, and this game has more.", most=MOST_MOVES)
        )


def page_of(
    log: Log, presentation: AnyPresentation, look: Look, progress: Callable[[float], None]
) -> str:
    """The whole file. `progress` is told what share is done, and may raise to stop this."""
    match, writer = log.match, Writer()
    voice = voice_for(match.setup, look._replace(charset=FULL))  # whatever this terminal has
    positions, review = Positions(match, presentation, voice), None
    timeline = positions.timeline
    if match.over and match.game.review:
        made = Review(match, match.setup.seats, lambda share: progress(share * _REVIEWS_SHARE))
        review = PageReview(ReviewWords(made, presentation, voice), presentation)

    # A game that may yet be resumed keeps its secrets, so they are never laid out at all.
    views = viewpoints(match) if match.over else {"room": ROOM}
    advice, frames = review.by_move() if review else {}, []
    for position in range(timeline.end + 1):
        progress(_REVIEWS_SHARE + (1 - _REVIEWS_SHARE) * position / (timeline.end + 1))
        shown = positions.frames(position, [*views.values()], advice.get(position, ()))
        frames.append([[*map(writer.number, frame)] for frame in shown])

    game, *house_rules = introduction(presentation, match, voice)
    title = printable(title_of(log))
    body = [
        _header(log, presentation, voice, title, house_rules),
        element(
            "main",
            stage(timeline.end, views, voice, review.graphs() if review else None),
            _result(match, presentation, voice),
            review.section() if review else None,
            same_deal(log, timeline.dealt) if match.over else None,
            _transcript(match, presentation, voice, timeline),
        ),
        element("footer", one_after_another(presentation.tagline, presentation.credit)),
    ]
    places = [*map(timeline.whereabouts, range(timeline.end + 1))]
    data = writer.json(
        frames=frames, places=places, turns=timeline.starts[TURN], dealt=timeline.dealt
    )
    return string.Template(_part("page.html")).substitute(
        language=spoken().tag,
        title=writer.html(title or game),
        body="\n".join(map(writer.html, body)),
        sprites=writer.html(writer.sprites.definitions()),  # last, when every card is known
        data=writer.html(element("script", data, type="application/json", id="game")),
        style=writer.html(element("style", *map(_part, _STYLES))),
        script=writer.html(element("script", _part("page.js"), type="module")),
    )


def _part(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _header(
    log: Log, presentation: AnyPresentation, voice: Voice, title: str, house_rules: list[str]
) -> Element:
    match, day = log.match, date_in_words(read_date(log.note("date"))[:10])
    players = voice.all_of(match.setup.seats)
    variants = (worded(presentation.variant(name).title) for name in match.setup.variants)
    about = [presentation.full_title(voice.look), *variants, players if title else "", day]
    return element(
        "header",
        element("p.about", " · ".join(filter(None, about))),
        element("h1", title or players),
        element("p.upshot", element("a", upshot(presentation, match, voice), href="#result")),
        *(element("p.about", told) for told in house_rules),
    )


def _result(match: AnyMatch, presentation: AnyPresentation, voice: Voice) -> Element:
    scene, outcome = Scene(match.view(ROOM), voice), match.outcome()
    places = (
        element(
            "li.first" if match.over and number == 1 else "li",
            element("span.number", str(number)),
            element("h3", element("bdi", name), element("span.points", points_in_words(score))),
            element("div.winnings", *presentation.board.spread_winnings(scene, seat)),
        )
        for number, seat, name, score in ranking(outcome, voice)
    )
    title = gettext("Result") if match.over else gettext("The score so far")
    return element("section.result", element("h2", title), element("ol", *places), id="result")


def _transcript(
    match: AnyMatch, presentation: AnyPresentation, voice: Voice, timeline: Timeline
) -> Element:
    """A paragraph for each turn. Without the script, a link to a move leads to its sentences."""
    viewpoint = opening_viewpoint(match)
    colouring = presentation.board.colouring(Scene(match.view(ROOM), voice))

    def sentences(start: int, stop: int) -> Iterator[Element | str]:
        for position in range(start + 1, stop + 1):
            told = one_after_another(*Moment(match, presentation, voice, position).told(viewpoint))
            address = link_to(position)
            if told:
                yield from (
                    element("a", *coloured(told, colouring), href=address, id=address[1:]),
                    " ",
                )

    starts, rounds = sorted({0, *timeline.starts[TURN], timeline.end}), timeline.starts[ROUND]
    turns = (
        element("p.round" if start in rounds else "p", *sentences(start, stop))
        for start, stop in pairwise(starts)
    )
    title = element("summary", element("h2", gettext("Transcript")))
    return element("details.transcript", title, element("div", *turns), id="transcript", open="")
