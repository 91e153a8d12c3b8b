"""The choices of a turn for plain mode, where a number that is typed always means a card."""

from collections.abc import Iterator, Mapping

from core.rules.messages import Message, commas
from core.rules.moves import Move
from tienzique.rules.cards import Card, Cards
from tienzique.rules.moves import Discard, Draw, MakeSet, among
from tienzique.rules.params import Rules
from tienzique.rules.sets import as_printed
from tienzique.rules.view import View
from tienzique.screens.card_keys import colour_key, rank_key, twins_of
from tienzique.screens.menus import keep_menu, sets_on_offer
from tienzique.screens.names import all_named, named, rank_of
from tienzique.screens.outlook import after_discarding, compared, finish, finish_notice, to_win
from tui.language import gettext, one_after_another, with_full_stop
from tui.presentation.board import Scene
from tui.presentation.menu import Choice, Menu, Refusal, Then
from tui.presentation.voice import before_a_number

_PATTERNS_TOLD = 3


def menu_in_words(scene: Scene[View]) -> Menu:
    """The sets first, and then the draw or each discard, with the same help as at the table."""
    view, look, rules = scene.view, scene.voice.look, scene.view.rules
    choices = list(_sets(scene))
    choices += [
        Choice("draw", gettext("Draw a card."), "draw", draw)
        for draw in among(scene.legal, Draw).values()
    ]
    discards = {card: discard for (card,), discard in among(scene.legal, Discard).items()}
    for card, discard in discards.items():
        label, key = gettext("Discard {card}.", card=named(card, rules)), rank_key(card, rules)
        key += colour_key(card, rules) if twins_of(card, tuple(discards), rules) else ""
        choices.append(Choice(card, label, key, discard, after_discarding(view, card, look)))
    choices += _other_names(discards, rules)
    notice = finish_notice(view, among(scene.legal, MakeSet))
    return Menu(gettext("What do you do?"), choices, notice=notice, is_numbered=False)


def _other_names(moves: Mapping[Card, Move], rules: Rules) -> Iterator[Choice]:
    """A card may also be typed in full, or by its number or word if no other has that."""
    for card, move in moves.items():
        rank, then = rank_key(card, rules), _unless_twin(card, tuple(moves), move, rules)
        yield Choice(f"rank {card}", rank_of(card, rules), rank, then, quiet=True)
        key = rank + colour_key(card, rules)
        yield Choice(f"name {card}", named(card, rules), key, move, quiet=True)


def _unless_twin(card: Card, cards: Cards, move: Move, rules: Rules) -> Then:
    if not twins_of(card, cards, rules):
        return move
    return Refusal(Message("Which {rank}? Type its colour too.", rank=rank_of(card, rules)))


def _sets(scene: Scene[View]) -> Iterator[Choice]:
    """One choice, which asks for the set if there are several. Each may be typed in full too."""
    rules, offered = scene.view.rules, sets_on_offer(scene.legal)
    verb = "chow" if scene.view.fresh else "pung"
    sets = [
        Choice(" ".join(cards), _set(next(iter(ways)), rules), verb, _keeps(scene, ways))
        for cards, ways in offered.items()
    ]
    if len(sets) > 1:
        label = gettext("Chow") if scene.view.fresh else gettext("Pung")
        detail = gettext("There are {number} sets to choose from.", number=len(sets))
        yield Choice(verb, with_full_stop(label), verb, Menu(gettext("Which set?"), sets), detail)
    yield from (one._replace(quiet=len(sets) > 1) for one in sets)


def _keeps(scene: Scene[View], ways: Mapping[MakeSet, Move]) -> Menu:
    view, made_by = scene.view, {keep: made for made, keep in ways.items()}
    ahead = compared(view, ways, scene.voice.look)

    def in_words(choice: Choice, made: MakeSet) -> Choice:
        last = choice.detail and finish(view, made)
        more = [last.result] if last else [way.in_full for way in ahead[made][:_PATTERNS_TOLD]]
        return choice._replace(
            label=gettext("Keep {card}.", card=named(made.kept, view.rules)),
            detail=one_after_another(choice.detail, *more),
        )

    menu = keep_menu(view, ways)
    choices = [in_words(c, made_by[c.then]) for c in menu.choices if isinstance(c.then, Move)]
    choices += _other_names({made.kept: keep for made, keep in ways.items()}, view.rules)
    return menu._replace(choices=choices, is_numbered=False)


def _set(made: MakeSet, rules: Rules) -> str:
    if made.taken:
        cards = all_named(made.from_hand, rules)
        return gettext("Chow {taken} with {cards}.", taken=named(made.taken, rules), cards=cards)
    return gettext("Pung {cards}.", cards=all_named(as_printed(made.cards, rules), rules))


def in_brief(scene: Scene[View]) -> list[str]:
    """The race to five sets, and the hand."""
    view, voice = scene.view, scene.voice
    sets = [
        gettext("{name} {sets}", name=before_a_number(voice.name(seat)), sets=len(kept))
        for seat, kept in view.score_cards.items()
    ]
    behind = map(with_full_stop, to_win(view, voice))
    lines = [one_after_another(gettext("Sets made: {sets}.", sets=commas(sets)), *behind)]
    if hand := view.hands.get(scene.near):
        cards = all_named(hand, view.rules)
        lines.append(gettext("{name} holds {cards}.", name=voice.name(scene.near), cards=cards))
    return lines
