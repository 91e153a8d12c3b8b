"""A played game as a commentary."""

from collections.abc import Iterator

from core.match import Match
from core.moves import Viewer, as_seen
from tui.presentation import TURN, Presentation
from tui.voice import Look, Voice, voice_for


def transcript(shown: Presentation, match: Match, viewer: Viewer, look: Look) -> Iterator[str]:
    voice, narrator = voice_for(match.setup, look), shown.narrator
    variants = f" ({', '.join(match.setup.variants)})" if match.setup.variants else ""
    yield f"{shown.title}{variants}: {voice.all_of(match.setup.seats)}."
    gap_is_due = True
    for step in match.steps:
        for effect in as_seen(step.effects, viewer):
            gap_is_due = gap_is_due or narrator.begins(effect) >= TURN
            if line := narrator.tell(effect, voice):
                yield from ["", line] if gap_is_due else [line]
                gap_is_due = False
    yield ""
    yield from standing(shown, match, viewer, voice)


def standing(shown: Presentation, match: Match, viewer: Viewer, voice: Voice) -> Iterator[str]:
    yield from shown.narrator.score_sheet(match.view(viewer), match.outcome(), voice)
    if match.over:
        yield shown.narrator.verdict(match.outcome(), voice)
    else:
        due = f"{voice.name(match.to_move)} is to move" if match.to_move else "chance is due"
        yield f"The game is unfinished: {due}."
