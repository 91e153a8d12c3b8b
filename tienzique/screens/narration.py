"""Tien Zi Que in words."""

import re

from core.rules.effects import Effect
from core.rules.game import Outcome, ScoredHand
from core.rules.messages import Message
from core.rules.moves import Move, Seat
from core.rules.words import split_words
from tienzique.card_data import STANDARD
from tienzique.rules import effects as fx
from tienzique.rules import moves
from tienzique.rules.cards import SPARROW
from tienzique.rules.params import Rules
from tienzique.rules.scoring import Pattern, total
from tienzique.rules.sets import as_printed
from tienzique.rules.view import View
from tienzique.screens.description import counted, describe, score_sheet
from tienzique.screens.names import (
    all_named,
    handicap_of,
    line_by_line,
    named,
    rank_of,
    sign_of,
    sum_in_words,
)
from tienzique.screens.outlook import losers_wait
from tui.language import gettext, ngettext, one_after_another, worded
from tui.presentation.narrator import ROUND, TURN, Narrator
from tui.presentation.pages import Page, page
from tui.presentation.voice import Voice


class TienZiQueNarrator(Narrator[Rules, View]):
    """Every sentence about what happened in a game, and how it stands."""

    def tell(self, effect: Effect, rules: Rules, voice: Voice) -> str | None:
        who = voice.name
        match effect:
            case fx.RoundBegan(number, starter):
                return gettext("Round {round} begins with {name}.", round=number, name=who(starter))
            case fx.CardsDrawn(seat, number, ()):
                return ngettext(
                    "{name} draws a card.", "{name} draws {count} cards.", number, name=who(seat)
                )
            case fx.CardsDrawn(seat, _, cards):
                return gettext(
                    "{name} draws {cards}.", name=who(seat), cards=all_named(cards, rules)
                )
            case fx.Discarded(seat, card):
                return gettext("{name} discards {card}.", name=who(seat), card=named(card, rules))
            case fx.SetMade(seat, cards, kept, str(taken)):
                return gettext(
                    "{name} chows {taken} with {cards}, and keeps {kept}.",
                    name=who(seat),
                    taken=named(taken, rules),
                    cards=all_named(cards[1:], rules),
                    kept=named(kept, rules),
                )
            case fx.SetMade(seat, cards, kept):
                return gettext(
                    "{name} pungs {cards}, and keeps {kept}.",
                    name=who(seat),
                    cards=all_named(as_printed(cards, rules), rules),
                    kept=named(kept, rules),
                )
            case fx.Reshuffled(cards):
                return ngettext(
                    "The deck is out, so {count} discard becomes a new one.",
                    "The deck is out, so {count} discards are shuffled into a new one.",
                    len(cards),
                )
            case fx.RoundWon():
                return _round_won(effect, rules, voice)
        return None

    def headline(self, effect: Effect, rules: Rules, voice: Voice) -> str | None:
        match effect:
            case fx.CardsDrawn():
                return None
            case fx.SetMade(seat, cards, kept, taken):
                name, card = voice.name(seat), named(kept, rules)
                ranks = "-".join(sign_of(one, rules) for one in as_printed(cards, rules))
                if taken:
                    return gettext(
                        "{name} chows {ranks}, keeps {card}.", name=name, ranks=ranks, card=card
                    )
                return gettext(
                    "{name} pungs {ranks}, keeps {card}.", name=name, ranks=ranks, card=card
                )
            case fx.Reshuffled():
                return gettext("The pile becomes a new deck.")
            case fx.RoundWon(number, seat, _, patterns):
                return ngettext(
                    "{name} wins round {round}: {count} point.",
                    "{name} wins round {round}: {count} points.",
                    total(patterns),
                    name=voice.name(seat),
                    round=number,
                )
        return self.tell(effect, rules, voice)

    def as_typed(self, text: str, view: View, voice: Voice) -> str:
        rules, words = view.rules, " ".join(split_words(text.rstrip(".")))
        codes = {str(face.title).lower(): card for card, face in rules.faces.items()}
        codes |= {named(card, rules).lower(): card for card in rules.faces}
        codes |= {rank_of(SPARROW, rules).lower(): SPARROW, "and": "", "with": ""}
        names = "|".join(map(re.escape, sorted(codes, key=len, reverse=True)))
        return re.sub(rf"\b({names})\b", lambda name: codes[name[0]], words)

    def refusal(self, reason: Message, rules: Rules) -> str:
        values = dict(reason.values)
        for field in values.keys() & {"card", "cards"}:
            values[field] = all_named(str(values[field]).split(), rules)
        text = worded(reason if values == reason.values else reason.with_values(values))
        return text[:1].upper() + text[1:]

    def say_move(self, move: Move, view: View, voice: Voice) -> str:
        rules = view.rules
        match moves.read(move):
            case moves.Discard(card):
                return gettext("Discard {card}.", card=named(card, rules))
            case moves.MakeSet(cards, kept, None):
                return gettext(
                    "Pung {cards}, and keep {kept}.",
                    cards=all_named(as_printed(cards, rules), rules),
                    kept=named(kept, rules),
                )
            case moves.MakeSet(cards, kept):
                return gettext(
                    "Chow {cards}, and keep {kept}.",
                    cards=all_named(cards, rules),
                    kept=named(kept, rules),
                )
        return gettext("Draw a card.")

    def describe(self, view: View, voice: Voice) -> list[str]:
        return describe(view, voice, self.handicaps(view.rules, view.totals, voice))

    def listing(self, view: View, voice: Voice) -> Page:
        return page(gettext("The pile"), *self.describe(view, voice), *counted(view, voice))

    def handicap(self, rules: Rules, seat: Seat, *, short: bool = False) -> str:
        return handicap_of(rules, seat, short=short)

    def winnings(self, view: View, seat: Seat, voice: Voice) -> str:
        return one_after_another(
            *(
                gettext(
                    "Round {round}: {cards}, worth {worth}.",
                    round=won.round,
                    cards=all_named(won.cards, view.rules),
                    worth=sum_in_words(won.patterns, view.rules),
                )
                for won in view.results
                if won.seat == seat
            )
        )

    def scored_hand(self, hand: ScoredHand) -> str:
        return gettext(
            "It was {cards}, worth {worth}.",
            cards=all_named(hand.cards, STANDARD),
            worth=sum_in_words(list(map(Pattern._make, hand.patterns)), STANDARD),
        )

    def begins(self, effect: Effect) -> int:
        if isinstance(effect, fx.RoundBegan):
            return ROUND
        return TURN if isinstance(effect, fx.TurnBegan) else 0

    def score_sheet(self, view: View, outcome: Outcome, voice: Voice) -> list[str]:
        return score_sheet(view, voice)


def _round_won(won: fx.RoundWon, rules: Rules, voice: Voice) -> str:
    """The score, the cards that made it, and both hands."""
    name = voice.name(won.seat)
    result = gettext("Mahjong! {name} wins round {round} for 0 points.", name=name, round=won.round)
    if won.patterns:
        result = ngettext(
            "Mahjong! {name} wins round {round} for {count} point: {patterns}.",
            "Mahjong! {name} wins round {round} for {count} points: {patterns}.",
            total(won.patterns),
            name=name,
            round=won.round,
            patterns=line_by_line(won.patterns, rules),
        )
    cards = gettext("The winning cards are {cards}.", cards=all_named(won.cards, rules))
    hands = (
        gettext("{name} holds {cards}.", name=voice.name(seat), cards=all_named(hand, rules))
        for seat, hand in won.hands.items()
    )
    return one_after_another(result, cards, *hands, losers_wait(won, rules, voice))
