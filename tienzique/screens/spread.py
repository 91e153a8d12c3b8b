"""Tien Zi Que on a web page: the two seats, with the deck and the pile between them."""

from collections.abc import Iterator, Sequence
from functools import partial

from core.rules.moves import Move, Seat, without
from tienzique.rules.cards import SETS_TO_WIN, Card
from tienzique.rules.effects import RoundWon, SetMade
from tienzique.rules.moves import Discard, MakeSet, read
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.sets import as_printed
from tienzique.rules.view import View
from tienzique.screens.faces import draw_back, draw_card
from tienzique.screens.menus import just_drawn
from tienzique.screens.names import handicap_of, named, sum_in_words, tray_title
from tienzique.screens.outlook import losers_wait
from tienzique.screens.round_end import cheer_for, round_on_show
from tienzique.screens.set_made import call_of, set_on_show
from tui.drawing.markup import Element, Sketch
from tui.language import gettext, labelled, ngettext, once_a_language
from tui.presentation import web
from tui.presentation.board import Scene, Spread
from tui.presentation.web import GAP, LARGE, LIT_UP, SMALL, across, folded, moment, row

_CARD = (9, 6)
_PILE_SHOWN = 4


@once_a_language
def _sketch(card: Card, rules: Rules, kept: bool) -> Sketch:
    return Sketch(_CARD, partial(draw_card, card=card, rules=rules, kept=kept))


@once_a_language
def _card(
    card: Card, rules: Rules, *, kept: bool = False, is_lit: bool = False, caption: str = ""
) -> Element:
    return web.card(_sketch(card, rules, kept), named(card, rules), caption, look=LIT_UP * is_lit)


@once_a_language
def _back() -> Element:
    return web.card(Sketch(_CARD, draw_back), gettext("face down"))


def position(scene: Scene[View]) -> Spread:
    """The table, and beside it what has just been made or won."""
    table = [_seat(scene, opponent(scene.near)), _middle(scene.view), _seat(scene, scene.near)]
    return Spread(table, [_moment(scene), *_in_full(scene.view)])


def _seat(scene: Scene[View], seat: Seat) -> Element:
    view, rules = scene.view, scene.view.rules
    player = web.player(
        seat,
        scene.voice.name(seat),
        view.totals[seat],
        handicap_of(rules, seat, short=True),
        is_to_move=seat == scene.to_move,
    )
    kept = [_card(card, rules, kept=True) for card in view.score_cards[seat]]
    title = tray_title(view.score_cards[seat], rules)
    tray = row(title, kept + [GAP] * (SETS_TO_WIN - len(kept)))
    hand = [*_hand(scene, seat)]
    hand += [GAP] * (rules.hand_size + 1 - len(hand))
    return web.place(player, across(row(gettext("hand"), hand, LARGE), tray))


def _hand(scene: Scene[View], seat: Seat) -> Iterator[Element]:
    """What has just been drawn stands out. Both hands are laid down when a round ends."""
    view, won = scene.view, round_on_show(scene)
    hands = won.hands if won else view.hands
    if seat not in hands:
        yield from [_back()] * view.hand_sizes[seat]
        return
    new = just_drawn(scene, seat)
    for card in hands[seat]:
        yield _card(card, view.rules, is_lit=card in new)
        new = without(new, card) if card in new else new


def _middle(view: View) -> Element:
    deck = row(f"{gettext('deck')} {view.deck_size}", [_back() if view.deck_size else GAP])
    top = view.pile[-_PILE_SHOWN:]
    cards = [
        _card(card, view.rules, is_lit=len(top) - place <= len(view.fresh))
        for place, card in enumerate(top)
    ]
    pile = row(gettext("pile {cards}", cards=len(view.pile)), cards or [GAP])
    return web.place(across(deck, pile))


def _moment(scene: Scene[View]) -> Element | None:
    rules = scene.view.rules
    if won := round_on_show(scene):
        cards = row("", (_card(card, rules, kept=True) for card in won.cards), LARGE)
        told = sum_in_words(won.patterns, rules), losers_wait(won, rules, scene.voice)
        return moment(cheer_for(won, scene), cards, *told, is_won=True)
    if made := set_on_show(scene):
        return moment(call_of(made, scene), row("", _set(made, rules, captioned=True), LARGE))
    return None


def _set(made: SetMade | MakeSet, rules: Rules, *, captioned: bool = False) -> Iterator[Element]:
    cards = as_printed(made.cards, rules)
    for place, card in enumerate(cards):
        kept = place == cards.index(made.kept)
        fate = "★ " + gettext("kept") if kept else gettext("discarded")
        yield _card(card, rules, kept=kept, caption=fate * captioned)


def _in_full(view: View) -> Iterator[Element]:
    pile = ngettext("The pile: {count} card", "The pile: {count} cards", len(view.pile))
    for title, cards in ((pile, view.pile), (gettext("The deck, from the top"), view.deck)):
        if cards:
            yield folded(title, row("", (_card(c, view.rules) for c in cards), SMALL, wraps=True))


def winning_hand(won: RoundWon, scene: Scene[View]) -> Element:
    """A round's five cards, under what they scored."""
    rules = scene.view.rules
    title = labelled(gettext("Round {round}", round=won.round), sum_in_words(won.patterns, rules))
    return row(title, (_card(card, rules, kept=True) for card in won.cards))


def cards_of(move: Move, rules: Rules) -> Sequence[Element]:
    """The card that a move discards, the three of its set, or the back of the one that it draws."""
    match read(move):
        case Discard(card):
            return [_card(card, rules)]
        case MakeSet() as made:
            return [*_set(made, rules)]
    return [_back()]
