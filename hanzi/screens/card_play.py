"""The moment of a played card. It lies over the grid, with its cancels and what came of it."""

from typing import NamedTuple

from core.rules.effects import Effect
from core.rules.moves import Seat
from hanzi.rules import effects as fx
from hanzi.rules.cards import Card
from hanzi.rules.moves import Play
from hanzi.rules.phase import Pending, Phase
from hanzi.rules.view import View
from hanzi.screens.hand import draw_ability_card
from hanzi.screens.happenings import mission_of, what_happened
from hanzi.screens.names import FACE, names_in
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import centred_lines, sparkle
from tui.drawing.pictures import draw_tile
from tui.drawing.style import BOLD, LIT
from tui.drawing.text import width, wrap
from tui.language import gettext, one_after_another
from tui.presentation.board import Scene

_MOST_CANCELS_SHOWN, _TALLEST_CARD, _NARROWEST_CARD = 2, 20, 24
_OUTCOMES = (
    fx.CardCancelled, fx.CardStolen, fx.NothingToSteal, fx.CreationGained, fx.MissionKept,
    fx.MissionFetched,
)  # fmt: skip


def is_outcome(effect: Effect) -> bool:
    """Is it what came of a played card?"""
    match effect:
        case fx.MarkersGained(by_card=True) | fx.MissionsSwapped(other=int()):
            return True
    return isinstance(effect, _OUTCOMES)


def card_on_show(scene: Scene[View]) -> fx.CardPlayed | None:
    """The card just played, while it waits for something and until somebody goes on."""
    played = scene.just(fx.CardPlayed)
    is_waiting = scene.view.pending or scene.view.phase is Phase.KEEP
    return played[0] if played and (scene.paused or is_waiting) else None


class Laid(NamedTuple):
    """A played card, or a cancel."""

    card: Card
    name: str
    deed: str
    """Such as "Ann plays"."""
    fails: bool


def cards_laid(scene: Scene[View], played: fx.CardPlayed) -> list[Laid]:
    """The card on show, and then each cancel."""
    cancels = scene.just(fx.CancelPlayed)

    def laid(place: int, seat: Seat, card: Card) -> Laid:
        name = scene.voice.name(seat)
        does = gettext("{name} cancels", name=name) if place else gettext("{name} plays", name=name)
        return Laid(card, name, does, not Pending(played.play, cancels=len(cancels) - place).stands)

    answers = (laid(place, one.seat, one.card) for place, one in enumerate(cancels, 1))
    return [laid(0, played.seat, played.card), *answers]


def draw_card_play(canvas: Canvas, room: Rect, scene: Scene[View], played: fx.CardPlayed) -> None:
    """Draw each card under its player's name, and under them the target or else the outcome."""
    names, voice, room = names_in(scene), scene.voice, room.inset(1, 0)
    outcome = [what_happened(effect, names, voice) for effect in filter(is_outcome, scene.recent)]
    told = one_after_another(*outcome) or target_of(played.play, scene)
    foot = wrap(told, room.width - 2)
    foot_rows = max(3, len(foot) + 2)
    rows = min(room.height - 1 - foot_rows, _TALLEST_CARD)
    laid = cards_laid(scene, played)
    shown = [0, *range(1, len(laid))[-_MOST_CANCELS_SHOWN:]]
    columns = min((room.width + 1) // len(shown), max(_NARROWEST_CARD, 3 * rows // 2))
    area = room.centred(room.width, 1 + rows + foot_rows)
    row = area.below(1)._replace(height=rows).centred(len(shown) * columns - 1, rows)
    for place, rect in zip(shown, row.across(len(shown), 1), strict=True):
        card, name, does, fails = laid[place]
        canvas.centre(rect, area.y, does if width(does) <= rect.width else name, BOLD)
        draw_ability_card(canvas, rect, names, card, "×" * fails, dull=fails)
    works = bool(outcome) and not scene.just(fx.CardCancelled)
    style = LIT if works else FACE._replace(bold=True)
    across = min(room.width, max(row.width, max(map(width, foot)) + 4))
    face = draw_tile(canvas, area.below(1 + rows).centred(across, foot_rows), style)
    centred_lines(canvas, face, [(line, style) for line in foot])
    if works and scene.motion is not None:
        sparkle(canvas, room, scene.motion)


def target_of(play: Play, scene: Scene[View]) -> str:
    """What a card is to do, and to whom, in a few words and signs."""
    names, view = names_in(scene), scene.view
    if play.victim:
        return f"{names.ability(play.card)} ← {scene.voice.name(play.victim)}"
    if not (wanted := view.aim_of(play)):
        return names.ability(play.card)
    theirs = mission_of(view.holder(wanted), wanted, names, scene.voice)
    return f"{names.of(play.mine)} ←→ {theirs}" if play.mine else f"← {theirs}"
