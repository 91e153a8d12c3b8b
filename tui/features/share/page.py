"""One game as one web page, which holds no rules: every position is worked out here."""

import string
from collections.abc import Callable
from pathlib import Path

from core.log.replay import Log
from core.play.review import Review
from core.rules.moves import ROOM
from tui.drawing.markup import element
from tui.drawing.text import FULL
from tui.features.review.words import ReviewWords
from tui.features.share import sections
from tui.features.share.deal import same_deal
from tui.features.share.positions import Positions
from tui.features.share.review import PageReview
from tui.features.share.stage import stage
from tui.features.share.writing import Writer
from tui.language import one_after_another, spoken
from tui.presentation.narrator import TURN
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import viewpoints
from tui.presentation.voice import Look, voice_for

_STYLES = ("page.css", "table.css", "review.css")
_REVIEWS_SHARE = 0.6
"""Of the time that a page takes."""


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
        review = PageReview(ReviewWords(made, presentation, voice))

    # A game that may yet be resumed keeps its secrets, so they are never laid out at all.
    views = viewpoints(match) if match.over else {"room": ROOM}
    advice, frames = review.by_move() if review else {}, []
    for position in range(timeline.end + 1):
        progress(_REVIEWS_SHARE + (1 - _REVIEWS_SHARE) * position / (timeline.end + 1))
        shown = positions.frames(position, [*views.values()], advice.get(position, ()))
        frames.append([[*map(writer.number, frame)] for frame in shown])

    title, header = sections.header(log, presentation, voice)
    body = [
        header,
        element(
            "main",
            stage(timeline.end, views, voice, review.graphs() if review else None),
            sections.result(match, presentation, voice),
            review.section() if review else None,
            same_deal(log, timeline.dealt) if match.over else None,
            sections.transcript(match, presentation, voice, timeline),
            sections.rules(match, presentation, voice),
        ),
        element("footer", one_after_another(presentation.credit)),
    ]
    places = [*map(timeline.whereabouts, range(timeline.end + 1))]
    data = writer.json(
        frames=frames, places=places, turns=timeline.starts[TURN], dealt=timeline.dealt
    )
    return string.Template(_part("page.html")).substitute(
        language=spoken().tag,
        title=writer.html(title),
        body="\n".join(map(writer.html, body)),
        sprites=writer.html(writer.sprites.definitions()),  # last, when every card is known
        data=writer.html(element("script", data, type="application/json", id="game")),
        style=writer.html(element("style", *map(_part, _STYLES))),
        script=writer.html(element("script", _part("page.js"), type="module")),
    )


def _part(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")
