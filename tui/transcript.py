"""A played game as a commentary."""

from collections.abc import Iterator

from core.match import Match
from core.moves import Viewer
from tui.presentation import Presentation
from tui.story import Story
from tui.voice import Look, Voice, voice_for


def transcript(shown: Presentation, match: Match, viewer: Viewer, look: Look) -> Iterator[str]:
    voice = voice_for(match.setup, look)
    variants = f" ({', '.join(match.setup.variants)})" if match.setup.variants else ""
    yield f"{shown.title}{variants}: {voice.all_of(match.setup.seats)}."
    for paragraph in Story(shown.narrator, voice).told_in_turn(match.each_seen(viewer)):
        yield from ["", *paragraph]
    yield ""
    yield from standing(shown, match, viewer, voice)


def standing(shown: Presentation, match: Match, viewer: Viewer, voice: Voice) -> Iterator[str]:
    yield from shown.narrator.score_sheet(match.view(viewer), match.outcome(), voice)
    if match.over:
        yield shown.narrator.verdict(match.outcome(), voice)
    else:
        due = f"{voice.name(match.to_move)} is to move" if match.to_move else "chance is due"
        yield f"The game is unfinished: {due}."
