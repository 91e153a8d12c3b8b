"""Tien Zi Que's review in words."""

from collections.abc import Sequence

from core.rules.messages import Message
from core.rules.moves import Move
from tienzique.rules.moves import MakeSet, among, read
from tienzique.rules.view import View
from tienzique.screens.card_keys import set_in_signs
from tienzique.screens.names import named
from tui.language import gettext
from tui.presentation.critic import Column, Critic
from tui.presentation.pages import Page, page, point
from tui.presentation.voice import Voice, percent


class TienZiQueCritic(Critic[View]):
    """The figures of a move, and the kinds of decision."""

    columns = (
        # Translators: this and the next two head narrow columns, beside the chance of each move.
        Column(Message("Live"), str),
        Column(Message("Chow risk"), lambda risk: percent(risk, places=0)),
        Column(Message("Points"), "{:.1f}".format),
    )
    kinds = {  # noqa: RUF012
        "discarding": Message("discarding"),
        "keeping": Message("keeping"),
        "taking": Message("taking or declining a set"),
        "going-out": Message("going out"),
    }
    level_costs = {"easy": 0.019, "normal": 0.009, "hard": 0.0}  # noqa: RUF012
    """From `benchmarks/review.py`."""

    def wordings(self, move: Move, legal: Sequence[Move], view: View, voice: Voice) -> list[str]:
        """The kept card is in every one, since it is often the whole mistake."""
        in_full, made = self.narrator.say_move(move, view, voice), read(move)
        if not isinstance(made, MakeSet):
            return [in_full] * 3
        rules, kept = view.rules, named(made.kept, view.rules)
        signs, sets = set_in_signs(made.cards, (), rules), {s.cards for s in among(legal, MakeSet)}
        if len(alike := [one for one in sets if set_in_signs(one, (), rules) == signs]) > 1:
            signs = set_in_signs(made.cards, alike, rules)
        in_brief = (
            gettext("Chow {ranks}, keep {card}.", ranks=signs, card=kept)
            if made.taken
            else gettext("Pung {ranks}, keep {card}.", ranks=signs, card=kept)
        )
        return [in_full, in_brief, gettext("Keep {card}.", card=kept)]

    def about(self) -> Page:
        about = super().about()
        figures = (
            gettext("Live: the unseen cards that would make a set with two left in the hand."),
            gettext("Chow risk: the chance that the other player can take a discard."),
            gettext("Points: what the score cards promise, if you take the round."),
        )
        return page(about.title, about.text, "", *map(point, figures))
