"""How the table stands, in words, for someone who can't see it."""

from collections.abc import Iterator
from itertools import chain

from core.rules.messages import all_of, commas
from hanzi.rules.grid import CELLS
from hanzi.rules.view import View
from hanzi.screens.glyphs import form_of
from hanzi.screens.names import Names, cards_in_words, listed, markers_in_words
from tui.language import gettext, ngettext, one_after_another
from tui.presentation.figures import points_in_words
from tui.presentation.voice import Voice


def describe(view: View, voice: Voice) -> list[str]:
    """The players, the supply and the grid."""
    names = Names(view.rules, voice.look)
    return [*_players(view, names, voice), *_supply(view, names), *_grid(view, names)]


def _players(view: View, names: Names, voice: Voice) -> Iterator[str]:
    for seat, missions in view.missions.items():
        held = [points_in_words(view.scores[seat]), markers_in_words(view.markers[seat])]
        if view.rules.has_abilities:
            held.append(cards_in_words(view.hand_sizes[seat]))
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
        if hand := view.hands.get(seat):
            yield gettext(
                "{name} holds {cards}.", name=voice.name(seat), cards=all_of(map(names.card, hand))
            )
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
