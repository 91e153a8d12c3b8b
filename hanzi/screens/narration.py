"""Hànzì in words."""

from core.record import AgainstTheHouse
from core.rules.effects import Effect
from core.rules.game import Outcome
from core.rules.messages import all_of, commas
from core.rules.moves import Move, Seat
from hanzi.rules import cards, moves
from hanzi.rules import effects as fx
from hanzi.rules.params import Rules
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from hanzi.screens import in_words
from hanzi.screens.happenings import card_play, what_happened
from hanzi.screens.names import Names, handicap_of, listed, markers_in_words
from tui.language import gettext, ngettext, one_after_another, worded
from tui.presentation.narrator import ROUND, TURN, Narrator
from tui.presentation.pages import Page, page
from tui.presentation.voice import Voice, date_in_words

_LESSER = (fx.MissionChosen, fx.MissionTaken, fx.Boosted, fx.MissionsDrawn, fx.CreationGained)
"""What the list of recent turns leaves out, since a later line or the table itself says enough."""


class HanziNarrator(Narrator[Rules, View]):
    """Every sentence about what happened in a game, and how it stands."""

    def tell(self, effect: Effect, rules: Rules, voice: Voice) -> str | None:
        return what_happened(effect, Names(rules, voice.look), voice)

    def headline(self, effect: Effect, rules: Rules, voice: Voice) -> str | None:
        named, who = Names(rules, voice.look).of, voice.name
        match effect:
            case fx.CreationEnded(seat, mission, _, True):
                return gettext("{name} creates {mission}!", name=who(seat), mission=named(mission))
            case fx.CreationEnded(seat, mission):
                return gettext("{name} misses {mission}.", name=who(seat), mission=named(mission))
            case fx.MasterTook(_, tablet):
                return gettext(
                    "The Master takes {tablet}.", tablet=named(cards.character_of(tablet))
                )
            case fx.CardPlayed(seat, card):
                return gettext("{name} plays {card}.", name=who(seat), card=named(card))
            case fx.MissionKept(seat, mission):
                return gettext("{name} keeps {mission}.", name=who(seat), mission=named(mission))
            case fx.MarkersGained(source=None) | fx.MasterMoved(sender=None):
                return None
        return None if isinstance(effect, _LESSER) else self.tell(effect, rules, voice)

    def as_typed(self, text: str, view: View, voice: Voice) -> str:
        names = Names(view.rules, voice.look)
        for character in view.rules.characters:
            text = text.replace(names.of(character), names.sign(character))
        return text

    def best_against_the_house(self, best: AgainstTheHouse) -> str:
        return gettext(
            "Best Showdown: {score} to the Master's {master}, on {day}.",
            score=best.score,
            master=best.house_score,
            day=date_in_words(best.day),
        )

    def begins(self, effect: Effect) -> int:
        if not isinstance(effect, fx.TurnBegan):
            return 0
        return ROUND if effect.seat == 1 else TURN

    def say_move(self, move: Move, view: View, voice: Voice) -> str:
        named = Names(view.rules, voice.look).of
        match moves.read(move):
            case moves.Create(mission):
                return gettext("Create {mission}.", mission=named(mission))
            case moves.Flip(cell):
                return gettext("Flip {cell}.", cell=cell)
            case moves.Pass():
                return gettext("Pass.")
            case moves.Take(mission):
                return gettext("Take {mission}.", mission=named(mission))
            case moves.Claim(victim):
                return gettext("Claim a marker from {name}.", name=voice.name(victim))
            case moves.StepMaster(cell):
                return gettext("Step the Master to {cell}.", cell=cell)
            case moves.Boost():
                return gettext("Boost.")
            case moves.Exchange(mine, theirs):
                return gettext(
                    "Exchange {mine} for {theirs}.", mine=named(mine), theirs=named(theirs)
                )
            case moves.Send(cell):
                return gettext("Send the Master to {cell}.", cell=cell)
            case moves.Play(card, int(victim)):
                return gettext("Play {card} on {name}.", card=named(card), name=voice.name(victim))
            case moves.Play(card, _, mine, theirs) if mine:
                return gettext(
                    "Play {card} to swap {mine} for {theirs}.",
                    card=named(card),
                    mine=named(mine),
                    theirs=named(theirs),
                )
            case moves.Play(card):
                return gettext("Play {card}.", card=named(card))
            case moves.Allow():
                return gettext("Don't cancel.")
            case moves.Cancel(card):
                return gettext("Cancel with {card}.", card=named(card))
            case moves.Keep(mission, ()):
                return gettext("Keep {mission}.", mission=named(mission))
            case moves.Keep(mission, put_back):
                return gettext(
                    "Keep {mission}, and put back {missions}, top first.",
                    mission=named(mission),
                    missions=all_of(map(named, put_back)),
                )
        return super().say_move(move, view, voice)

    def question(self, view: View, voice: Voice) -> str:
        assert view.pending
        play = view.pending.play
        holder = view.holder(view.aim_of(play))
        if not view.pending.cancels:
            fate = gettext("Does anybody cancel it?")
        elif view.pending.stands:
            fate = gettext("Its cancel was cancelled, so it works. Does anybody cancel again?")
        else:
            fate = gettext("It was cancelled, so it fails. Does anybody cancel the cancel?")
        return one_after_another(
            card_play(view.active, play, Names(view.rules, voice.look), voice, holder), fate
        )

    def is_mid_move(self, view: View) -> bool:
        return view.phase in (Phase.FLIP, Phase.STEP)

    def describe(self, view: View, voice: Voice) -> list[str]:
        return [*in_words.describe(view, voice), *self.handicaps(view.rules, view.scores, voice)]

    def listing(self, view: View, voice: Voice) -> Page:
        return page(gettext("The table in words"), *self.describe(view, voice))

    def verdict(self, outcome: Outcome, voice: Voice) -> str:
        if not outcome.winners and outcome.house and outcome.house.score in outcome.scores:
            return gettext("The Master wins, since a tie goes to him!")
        if not (outcome.house and outcome.winners):
            return super().verdict(outcome, voice)
        return ngettext(
            "{names} beats the Master, and is the Hanzi Successor!",
            "{names} beat the Master, and are Hanzi Successors!",
            len(outcome.winners),
            names=voice.all_of(outcome.winners),
        )

    def handicap(self, rules: Rules, seat: Seat, *, short: bool = False) -> str:
        return handicap_of(rules, seat, short=short)

    def winnings(self, view: View, seat: Seat, voice: Voice) -> str:
        created = listed(view.won[seat], Names(view.rules, voice.look))
        return gettext("Created: {missions}.", missions=created) if view.won[seat] else ""

    def score_sheet(self, view: View, outcome: Outcome, voice: Voice) -> list[str]:
        lines = super().score_sheet(view, outcome, voice)
        if view.rules.showdown:
            for seat, markers in view.markers.items():
                lines[seat - 1] = worded(commas([lines[seat - 1], markers_in_words(markers)]))
        return lines
