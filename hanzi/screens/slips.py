"""The review of memory, on the grid and in words."""

from collections.abc import Sequence
from dataclasses import replace

from core.rules.messages import all_of
from core.rules.remarks import Grade, Remark
from hanzi.rules import effects as fx
from hanzi.rules.cards import character_of
from hanzi.rules.moves import Create, read
from hanzi.rules.view import View
from tui.language import gettext, ngettext
from tui.presentation.board import Scene
from tui.presentation.pages import Page, page, point


def on_the_grid(scene: Scene[View], remark: Remark) -> Scene[View]:
    """The sure pair lit, the other flips face up, and what else had been seen showing through."""
    best = read(remark.best)
    assert isinstance(best, Create)
    seen = {e.cell: e.tablet for e in remark.evidence if isinstance(e, fx.TabletFlipped)}
    pair = {cell: tablet for cell, tablet in seen.items() if character_of(tablet) == best.mission}
    view = scene.view._replace(
        face_down=seen, face_up=dict(_flips(remark)) | pair, goal=best.mission
    )
    return replace(scene, view=view, recent=())


def _flips(remark: Remark) -> fx.Flips:
    return next(e.flips for e in remark.evidence if isinstance(e, fx.CreationEnded))


def flips_in_words(remark: Remark) -> str:
    """Where a player who slipped looked instead."""
    if remark.grade is not Grade.SLIP:
        return ""
    return gettext("You flipped {cells}.", cells=all_of(cell for cell, _ in _flips(remark)))


def summary(remarks: Sequence[Remark]) -> str:
    """How many of a player's sure creations were made."""
    missed = sum(remark.grade is Grade.SLIP for remark in remarks)
    return ngettext(
        "{count} sure creation made, and {missed} missed.",
        "{count} sure creations made, and {missed} missed.",
        len(remarks) - missed,
        missed=missed,
    )


def about() -> Page:
    """What the review means."""
    return page(
        gettext("Review"),
        gettext(
            "This is a review of memory. A creation is sure when both tablets of one of your "
            "missions have been flipped before, by anybody, and still lie there."
        ),
        "",
        point(gettext("Remembered: you made a sure creation.")),
        point(gettext("Slip: you had one to make, and your creation failed.")),
        "",
        gettext(
            "On the grid, the sure pair is lit and your other flips are face up. Every other "
            "tablet that had been seen shows through its back."
        ),
    )
