"""The part of a page that steps through the game. page.js finds its parts by their ids."""

from collections.abc import Mapping

from core.rules.moves import CHANCE, Viewpoint
from tui.drawing.markup import Element, element
from tui.language import gettext
from tui.presentation.voice import Voice

_MOVES_A_SECOND = (0.5, 1, 2, 4)


def stage(
    moves: int, viewpoints: Mapping[str, Viewpoint], voice: Voice, graphs: Element | None
) -> Element:
    """The empty table with its controls. It is hidden until the script has filled it."""
    main = element("div.felt", id="table"), _controls(moves), _options(viewpoints, voice)
    said = element("p", id="said", aria_live="polite", aria_atomic="true")
    return element(
        "section.stage",
        element("h2.unseen", gettext("Replay")),
        element("div.main", *main),
        element("div.aside", said, element("div", id="aside")),
        graphs,
        id="stage",
        hidden="",
    )


def _controls(moves: int) -> Element:
    labels = {
        "start": gettext("To the start"),
        "turn-back": gettext("One turn back"),
        "back": gettext("One move back"),
        "play": gettext("Play by itself"),
        "on": gettext("One move on"),
        "turn-on": gettext("One turn on"),
        "end": gettext("To the end"),
    }
    buttons = (
        element("button", type="button", id=name, aria_label=label, title=label)
        for name, label in labels.items()
    )
    return element(
        "div.controls",
        # What has happened, for a window with no room beside the table.
        element("p", id="echo", aria_hidden="true", tabindex=-1),
        element("div.buttons", *buttons),
        element("input", type="range", id="timeline", max=moves, aria_label=gettext("Timeline")),
    )


def _options(viewpoints: Mapping[str, Viewpoint], voice: Voice) -> Element:
    views = (element("option", _seen_as(v, voice), value=name) for name, v in viewpoints.items())
    speeds = (
        element("option", f"×{speed}", value=speed, selected="" if speed == 1 else None)
        for speed in _MOVES_A_SECOND
    )
    keys = gettext(
        "← → step, with Shift by turns. Space plays. V changes the view. "
        "The address links to this move."
    )
    return element(
        "div.options",
        element("select", *views, id="view", aria_label=gettext("View")),
        element("select", *speeds, id="speed", aria_label=gettext("Speed"), title=gettext("Speed")),
        element("span", id="where"),
        element("p.keys", keys),
    )


def _seen_as(viewpoint: Viewpoint, voice: Voice) -> str:
    if CHANCE in viewpoint:
        return gettext("All face up")
    if viewpoint:
        return gettext("As {name} saw it", name=voice.all_of(sorted(viewpoint)))
    return gettext("As the room saw it")
