"""A played game as a commentary."""

from collections.abc import Iterator

from core.play.match import Match
from core.rules.moves import Viewpoint
from tui.play.story import Story
from tui.presentation.presentation import Presentation
from tui.presentation.voice import Look, Voice, voice_for


def transcript(
    presentation: Presentation, match: Match, viewpoint: Viewpoint, look: Look
) -> Iterator[str]:
    voice = voice_for(match.setup, look)
    variants = f" ({', '.join(match.setup.variants)})" if match.setup.variants else ""
    yield f"{presentation.title}{variants}: {voice.all_of(match.setup.seats)}."
    for paragraph in Story(presentation.narrator, voice).told_in_turn(match.each_seen(viewpoint)):
        yield from ["", *paragraph]
    yield ""
    yield from standing(presentation, match, viewpoint, voice)


def standing(
    presentation: Presentation, match: Match, viewpoint: Viewpoint, voice: Voice
) -> Iterator[str]:
    yield from presentation.narrator.score_sheet(match.view(viewpoint), match.outcome(), voice)
    if match.over:
        yield presentation.narrator.verdict(match.outcome(), voice)
    else:
        due = f"{voice.name(match.to_move)} is to move" if match.to_move else "chance is due"
        yield f"The game is unfinished: {due}."
