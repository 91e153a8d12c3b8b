"""A played game as a commentary."""

from collections.abc import Iterator

from core.play.match import AnyMatch
from core.rules.messages import TITLE, DataText, commas
from core.rules.moves import Viewpoint
from tui.kit.console import Console
from tui.kit.stack import App
from tui.language import gettext, one_after_another
from tui.presentation.house_rules import announcement
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Story, opening_viewpoint, ranking
from tui.presentation.voice import Look, Voice, points_in_words, voice_for


def transcript(
    presentation: AnyPresentation, match: AnyMatch, viewpoint: Viewpoint, look: Look
) -> Iterator[str]:
    """The lines that tell a whole game, as it was seen from a viewpoint."""
    voice = voice_for(match.setup, look)
    game, names = presentation.title, voice.all_of(match.setup.seats)
    variants = [DataText(variant, TITLE) for variant in match.setup.variants]
    if variants:
        yield gettext(
            "{game} ({variants}): {names}.", game=game, variants=commas(variants), names=names
        )
    else:
        yield gettext("{game}: {names}.", game=game, names=names)
    if house_rules := one_after_another(*announcement(presentation, match.setup, voice)):
        yield house_rules
    story = Story(presentation.narrator, match.setup.rules, voice)
    for paragraph in story.told_in_turn(match.steps.seen(viewpoint)):
        yield from ["", *paragraph]
    yield ""
    yield from standing(presentation, match, viewpoint, voice)


def standing(
    presentation: AnyPresentation, match: AnyMatch, viewpoint: Viewpoint, voice: Voice
) -> Iterator[str]:
    """The score sheet, and who has won or is to move."""
    yield from presentation.narrator.score_sheet(match.view(viewpoint), match.outcome(), voice)
    yield upshot(presentation, match, voice)


def upshot(presentation: AnyPresentation, match: AnyMatch, voice: Voice) -> str:
    """Who has won, or is to move."""
    if match.over:
        return presentation.narrator.verdict(match.outcome(), voice)
    if match.to_move:
        return gettext("The game is unfinished: {name} is to move.", name=voice.name(match.to_move))
    return gettext("The game is unfinished: chance is due.")


def ranked(
    presentation: AnyPresentation, match: AnyMatch, viewpoint: Viewpoint, voice: Voice
) -> Iterator[str]:
    """The end of a game for a person: the verdict, and each player in order with what they won."""
    narrator, outcome = presentation.narrator, match.outcome()
    yield narrator.verdict(outcome, voice)
    for number, seat, name, score in ranking(outcome, voice):
        place = gettext(
            "Place {number}: {name}, with {points}.",
            number=number,
            name=name,
            points=points_in_words(score),
        )
        if seat:
            handicap = narrator.handicaps(match.setup.rules, [seat], voice)
            place = one_after_another(
                place, *handicap, narrator.winnings(match.view(viewpoint), seat, voice)
            )
        yield place


def tell_replay(app: App, console: Console, match: AnyMatch) -> None:
    """Print a game's commentary for a person."""
    for line in transcript(app.presentation, match, opening_viewpoint(match), app.look):
        console.say(line)
