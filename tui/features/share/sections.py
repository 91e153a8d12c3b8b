"""The parts of a page that need no script: its heading, result, transcript and rules."""

from collections.abc import Iterator
from itertools import pairwise

from core.log.replay import Log
from core.log.summary import read_date
from core.play.match import AnyMatch
from core.rules.moves import CHANCE, ROOM
from core.rules.words import printable
from core.storage.tidying import title_of
from tui.drawing.markup import Element, element
from tui.features.replay.moment import Moment
from tui.features.replay.plain import upshot
from tui.features.share.positions import link_to
from tui.features.share.prose import coloured, from_page
from tui.language import gettext, one_after_another, worded
from tui.presentation.board import Scene
from tui.presentation.house_rules import house_rules_of, pages_of
from tui.presentation.narrator import ROUND, TURN
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Timeline, opening_viewpoint, ranking
from tui.presentation.voice import Voice, date_in_words, points_in_words


def header(log: Log, presentation: AnyPresentation, voice: Voice) -> tuple[str, Element]:
    """The window's title, and who played what and how it came out."""
    match, day = log.match, date_in_words(read_date(log.note("date"))[:10])
    players, title = voice.all_of(match.setup.seats), printable(title_of(log))
    game = presentation.full_title(voice.look)
    variants = (worded(presentation.variant(name).title) for name in match.setup.variants)
    about = [game, *variants, players if title else "", day]
    told = one_after_another(
        presentation.tagline, *house_rules_of(presentation, match.setup, voice)
    )
    more = gettext("Open this file in a browser, with scripts on, to step through the game.")
    return f"{title or players} · {game}", element(
        "header",
        element("p.about", " · ".join(filter(None, about))),
        element("h1", title or players),
        element("p.upshot", element("a", upshot(presentation, match, voice), href="#result")),
        element("p.about", told, " ", element("a", gettext("Rules"), href="#rules")),
        element("noscript", more),
    )


def result(match: AnyMatch, presentation: AnyPresentation, voice: Voice) -> Element:
    """The ranking, with what each has won."""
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


def transcript(
    match: AnyMatch, presentation: AnyPresentation, voice: Voice, timeline: Timeline
) -> Element:
    """A paragraph for each turn. Without the script, a link to a move leads to its sentences."""
    viewpoint = opening_viewpoint(match)
    colouring = presentation.board.colouring(Scene(match.view(ROOM), voice))

    def sentences(start: int, stop: int) -> Iterator[Element | str]:
        for position in range(start + 1, stop + 1):
            if told := Moment(match, presentation, voice, position).told(viewpoint):
                words, address = coloured(one_after_another(*told), colouring), link_to(position)
                yield from (element("a", *words, href=address, id=address[1:]), " ")

    # A round's deal goes under its heading.
    rounds = [n - (n > 0 and match.steps[n - 1].seat == CHANCE) for n in timeline.starts[ROUND]]
    parts = []
    for start, stop in pairwise(sorted({0, *rounds, *timeline.starts[TURN], timeline.end})):
        if start in rounds:
            heading = gettext("Round {round}", round=rounds.index(start) + 1)
            parts.append(element("h3.round", heading))
        if turn := [*sentences(start, stop)]:
            parts.append(element("p", *turn, data_move=start + 1))
    title = element("summary", element("h2", gettext("Transcript")))
    return element("details.transcript.prose", title, *parts, id="transcript", open="")


def rules(match: AnyMatch, presentation: AnyPresentation, voice: Voice) -> Element:
    """Those of this game, for a reader who has never played it."""
    pages = pages_of(presentation, match.setup, voice)
    title = element("summary", element("h2", gettext("Rules")))
    text = element("div", *(part for page in pages for part in from_page(page)), id="rules")
    return element("details.rules.prose", title, text)
