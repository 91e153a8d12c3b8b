"""The choices of a turn for plain mode: a set is offered whole, and then its score card."""

from collections.abc import Mapping

from core.rules.messages import commas
from core.rules.moves import Move
from tienzique.rules.moves import Discard, Draw, MakeSet, among
from tienzique.rules.params import Rules
from tienzique.rules.view import View
from tienzique.screens.menus import keep_menu, sets_on_offer
from tienzique.screens.names import all_named, named
from tienzique.screens.outlook import after_discarding, compared, finish, finish_notice
from tui.language import gettext, one_after_another
from tui.presentation.board import Scene
from tui.presentation.menu import Choice, Menu
from tui.presentation.voice import before_a_number

_PATTERNS_TOLD = 3


def menu_in_words(scene: Scene[View]) -> Menu:
    """The sets first, and then the draw or each discard, with the same help as at the table."""
    view, look, rules = scene.view, scene.voice.look, scene.view.rules
    choices = [
        Choice(" ".join(cards), _set(next(iter(ways)), rules), "", _keeps(scene, ways))
        for cards, ways in sets_on_offer(scene.legal).items()
    ]
    choices += [
        Choice("draw", gettext("Draw a card."), "", draw)
        for draw in among(scene.legal, Draw).values()
    ]
    for (card,), discard in among(scene.legal, Discard).items():
        label = gettext("Discard {card}.", card=named(card, rules))
        choices.append(Choice(card, label, "", discard, after_discarding(view, card, look)))
    notice = finish_notice(view, among(scene.legal, MakeSet))
    return Menu(gettext("What do you do?"), choices, notice=notice)


def _keeps(scene: Scene[View], ways: Mapping[MakeSet, Move]) -> Menu:
    view, made_by = scene.view, {keep: made for made, keep in ways.items()}

    ahead = compared(view, ways, scene.voice.look)

    def in_words(choice: Choice) -> Choice:
        assert isinstance(choice.then, Move)
        made = made_by[choice.then]

        last = finish(view, made)
        more = [last.result] if last else [way.in_full for way in ahead[made][:_PATTERNS_TOLD]]
        return choice._replace(
            label=gettext("Keep {card}.", card=named(made.kept, view.rules)),
            detail=one_after_another(choice.detail, *more),
        )

    menu = keep_menu(view, ways)
    return menu._replace(choices=list(map(in_words, menu.choices)))


def _set(made: MakeSet, rules: Rules) -> str:
    cards = all_named(made.from_hand, rules)
    if made.taken:
        return gettext("Chow {taken} with {cards}.", taken=named(made.taken, rules), cards=cards)
    return gettext("Pung {cards}.", cards=cards)


def in_brief(scene: Scene[View]) -> list[str]:
    """The race to five sets, and the hand."""
    view, voice = scene.view, scene.voice
    sets = [
        gettext("{name} {sets}", name=before_a_number(voice.name(seat)), sets=len(kept))
        for seat, kept in view.score_cards.items()
    ]
    lines = [gettext("Sets made: {sets}.", sets=commas(sets))]
    if hand := view.hands.get(scene.near):
        cards = all_named(hand, view.rules)
        lines.append(gettext("{name} holds {cards}.", name=voice.name(scene.near), cards=cards))
    return lines
