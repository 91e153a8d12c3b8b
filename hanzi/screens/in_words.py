"""The table for someone who can't see it: how it stands, and its menus without pictures."""

from collections.abc import Iterator
from itertools import chain

from core.rules.messages import all_of, commas
from hanzi.rules.cards import character_of
from hanzi.rules.grid import CELLS
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from hanzi.screens.cell_menus import dead_end_warning
from hanzi.screens.figures import form_of
from hanzi.screens.keymap import ZOOM
from hanzi.screens.names import (
    Names,
    cards_in_words,
    in_force,
    listed,
    markers_in_words,
    names_in,
    standing,
)
from hanzi.screens.tablets import tablets_face_up
from tui.language import gettext, labelled, ngettext, one_after_another, with_full_stop
from tui.presentation.board import Scene
from tui.presentation.menu import Choice, Menu
from tui.presentation.voice import Voice, points_in_words

_MOST_CELLS_LISTED = 4


def describe(view: View, voice: Voice) -> list[str]:
    """The players, the supply and the grid."""
    names = Names(view.rules, voice.look)
    return [*_players(view, names, voice), *_supply(view, names), *_grid(view, names)]


def _players(view: View, names: Names, voice: Voice) -> Iterator[str]:
    for seat, missions in view.missions.items():
        held = [points_in_words(view.scores[seat]), markers_in_words(view.markers[seat])]
        if view.rules.has_abilities:
            held.append(cards_in_words(view.cards_held(seat)))
        yield gettext(
            "Seat {seat}, {name}: {held}. Missions: {missions}.",
            seat=seat,
            name=voice.name(seat),
            held=commas(held),
            missions=listed(missions, names),
        )
        if won := view.won[seat]:
            yield gettext(
                "{name} has created {missions}.",
                name=voice.name(seat),
                missions=listed(won, names),
            )
        if hand := view.cards_of_use(seat):
            yield gettext(
                "{name} holds {cards}.", name=voice.name(seat), cards=all_of(map(names.card, hand))
            )
    yield from _worth_knowing(view, voice)
    if view.master:
        yield ngettext(
            "The Master is on {cell}, with {count} point.",
            "The Master is on {cell}, with {count} points.",
            view.master_score,
            cell=view.master,
        )


def _supply(view: View, names: Names) -> Iterator[str]:
    deck = gettext("The mission deck is empty.")
    if view.next_mission:
        deck = ngettext(
            "Deck: {count} mission, {mission} on top.",
            "Deck: {count} missions, {mission} on top.",
            view.missions_left,
            mission=names.of(view.next_mission),
        )
    yield one_after_another(
        gettext("Supply: {missions}.", missions=listed(view.supply, names)), deck
    )
    on_the_table = [*chain(*view.missions.values()), *view.supply]
    if ruined := list(filter(view.is_ruined, on_the_table)):
        yield gettext("Ruined by the Master: {missions}.", missions=listed(ruined, names))
    yield gettext(
        "Spare markers: {markers}. Tablets to come: {tablets}.",
        markers=view.spare_markers,
        tablets=view.tablets_left,
    )


def _grid(view: View, names: Names) -> Iterator[str]:
    empty = [cell for cell in CELLS if cell not in view.ages]
    second_age = [cell for cell, age in view.ages.items() if age == 2]
    yield one_after_another(
        ngettext(
            "The grid, a1 to f5, has {count} tablet.",
            "The grid, a1 to f5, has {count} tablets.",
            len(view.ages),
        ),
        gettext("Age 2: {cells}.", cells=commas(second_age)) if second_age else None,
        gettext("Empty: {cells}.", cells=commas(empty)) if empty else None,
    )
    for cell, front in view.fronts.items():
        yield gettext("{cell} shows: {shapes}.", cell=cell, shapes=form_of(*front).looks)
    if view.next_front:
        yield gettext("The next tablet shows: {shapes}.", shapes=form_of(*view.next_front).looks)
    for cell, tablet in {**view.face_down, **view.face_up}.items():
        yield gettext("{cell} is {tablet}.", cell=cell, tablet=names.tablet(tablet))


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
    return [
        one_after_another(standing(view, voice), own, *_worth_knowing(view, voice), master, fronts)
    ]


def _worth_knowing(view: View, voice: Voice) -> Iterator[str]:
    for seat in filter(view.is_one_match_away, view.scores):
        yield gettext("{name} is one match from winning.", name=voice.name(seat))
    if unusual := in_force(view):
        yield labelled(gettext("This turn"), with_full_stop(commas(unusual)))
