"""What a hand would wait for, in words. It knows no more than the view does."""

from itertools import groupby

from core.rules.messages import one_of
from core.rules.moves import without
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.outs import outs
from tienzique.rules.sets import sets_in
from tienzique.rules.view import View
from tienzique.screens.names import helps, named, rank_of, with_article
from tui.language import gettext, is_english, ngettext
from tui.presentation.voice import Look


def after_discarding(view: View, card: Card, look: Look) -> str:
    """What the hand would wait for without a card, and how many of those are unseen."""
    return _waits(without(view.hands[view.active], card), view) if helps(look) else ""


def _waits(hand: Cards, view: View) -> str:
    rules, unseen, wanted = view.rules, view.unseen(), outs(hand, view.rules)
    if sets_in(hand, rules):
        return gettext("You would still hold a set.")
    live = [card for card in unseen if card in wanted]
    if not live:
        return gettext("No unseen card would then make you a set.")
    names: list[str] = []
    for _, same_rank in groupby(unseen, lambda card: rules.faces[card].rank):
        cards = list(dict.fromkeys(same_rank))
        if cards != [SPARROW] and wanted.issuperset(cards):
            rank = rank_of(cards[0], rules)
            names.append(with_article(rank) if is_english() and not names else rank)
        else:
            names += [named(card, rules) for card in cards if card in wanted]
    return ngettext(
        "You would wait for {cards}: {count} unseen card.",
        "You would wait for {cards}: {count} unseen cards.",
        len(live),
        cards=one_of(names),
    )
