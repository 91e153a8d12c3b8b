"""The table for plain mode: the same menus without pictures, and what the panel would light."""

from hanzi.rules.cards import character_of
from hanzi.rules.grid import CELLS
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from hanzi.screens.cell_menus import dead_end_warning
from hanzi.screens.keymap import ZOOM
from hanzi.screens.names import markers_in_words, names_in, standing
from hanzi.screens.tablets import tablets_face_up
from tui.language import gettext, one_after_another
from tui.presentation.board import Scene
from tui.presentation.menu import Choice, Menu

_MOST_CELLS_LISTED = 4


def menu_in_words(menu: Menu) -> Menu:
    """A menu whose labels are sentences. Cells are typed, unless there are only a few."""
    cells = [c for c in menu.choices if c.key in CELLS and not c.quiet]
    typed = len(cells) > _MOST_CELLS_LISTED

    def in_words(choice: Choice) -> Choice:
        then = menu_in_words(choice.then) if isinstance(choice.then, Menu) else choice.then
        if choice.key in CELLS:
            detail = dead_end_warning(choice.key) if isinstance(then, Menu) else ""
            choice = choice._replace(quiet=choice.quiet or typed, detail=detail)
        name = choice.label.partition("●")[0].strip(" ×")
        label = gettext("{label}.", label=name) if name else ""
        return choice._replace(label=label, then=then)

    zooms = any(choice.id == ZOOM.name for choice in menu.choices)
    kept = [c for c in menu.choices if not (zooms and (c.id == ZOOM.name or c.key in CELLS))]
    how = gettext("Type a cell, such as {cell}.", cell=cells[0].key) if typed else None
    return menu._replace(
        prompt=one_after_another(menu.prompt, how), choices=list(map(in_words, kept))
    )


def in_brief(scene: Scene[View]) -> list[str]:
    """Whose missions the tablets that are up belong to, or else how the player to move stands."""
    view, voice, names = scene.view, scene.voice, names_in(scene)
    if scene.paused:
        lines = []
        for mission in dict.fromkeys(map(character_of, tablets_face_up(scene).values())):
            if holder := view.holder(mission):
                lines.append(
                    gettext(
                        "{mission} is {name}'s mission.",
                        mission=names.of(mission),
                        name=voice.name(holder),
                    )
                )
            elif mission in view.supply:
                lines.append(gettext("{mission} is in the supply.", mission=names.of(mission)))
        return lines
    if view.phase is not Phase.TURN or scene.peeking:
        return []

    own = gettext(
        "{name} has {markers}.",
        name=voice.name(view.active),
        markers=markers_in_words(view.markers[view.active]),
    )
    master = gettext("The Master is on {cell}.", cell=view.master) if view.master else None
    fronts = gettext("Type board to hear what each tablet shows.") if view.fronts else None
    return [one_after_another(standing(view, voice), own, master, fronts)]
