"""Hànzì in words."""

from collections.abc import Sequence

from core.record import AgainstTheHouse
from core.rules.effects import Effect
from core.rules.game import Outcome
from core.rules.messages import all_of, commas
from core.rules.moves import Move, Seat
from core.rules.review import Remark
from hanzi.rules import cards, moves
from hanzi.rules import effects as fx
from hanzi.rules.cards import Mission
from hanzi.rules.params import Rules
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from hanzi.screens import description, review
from hanzi.screens.gallery import gallery_in_words
from hanzi.screens.names import NO_PAIR_LEFT, Names, handicap_of, listed, markers_in_words
from tui.language import gettext, ngettext, one_after_another, worded
from tui.presentation.narrator import ROUND, TURN, Narrator
from tui.presentation.pages import Page, page
from tui.presentation.voice import Voice, date_in_words

_LESSER = (
    fx.MissionChosen, fx.MissionTaken, fx.Boosted, fx.CardPlayed,  fx.MissionsDrawn,

)  # fmt: skip
"""What the list of recent turns leaves out, since a later line or the table itself says enough."""


class HanziNarrator(Narrator[Rules, View]):
    """Every sentence about what happened in a game, and how it stands."""

    def tell(self, effect: Effect, rules: Rules, voice: Voice) -> str | None:
        told = effect, Names(rules, voice.look), voice
        return _of_creation(*told) or _of_cards(*told) or _of_master(*told)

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

    def gallery(self, view: View, voice: Voice) -> Page:
        return gallery_in_words(voice.look, view)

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
            case moves.Step(cell):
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
        holder = view.holder(view.rules.characters[play.card].fetches or play.theirs)
        if not view.pending.cancels:
            fate = gettext("Does anybody cancel it?")
        elif view.pending.stands:
            fate = gettext("Its cancel was cancelled, so it works. Does anybody cancel again?")
        else:
            fate = gettext("It was cancelled, so it fails. Does anybody cancel the cancel?")
        return one_after_another(
            _card_play(view.active, play, Names(view.rules, voice.look), voice, holder), fate
        )

    def is_mid_move(self, view: View) -> bool:
        return view.phase in (Phase.FLIP, Phase.STEP)

    def describe(self, view: View, voice: Voice) -> list[str]:
        return [*description.describe(view, voice), *self.handicaps(view.rules, view.scores, voice)]

    def listing(self, view: View, voice: Voice) -> Page:
        return page(gettext("The table in words"), *self.describe(view, voice))

    def verdict(self, outcome: Outcome, voice: Voice) -> str:
        if not outcome.winners and outcome.house and outcome.house.score in outcome.scores:
            return gettext("The Master wins, since a tie goes to him!")
        if not outcome.house and len(outcome.winners) == 1:
            (seat,) = outcome.winners
            if sum(score >= outcome.scores[seat - 1] for score in outcome.scores) > 1:
                return ngettext(
                    "{name} wins with {count} point, by a handicap!",
                    "{name} wins with {count} points, by a handicap!",
                    outcome.scores[seat - 1],
                    name=voice.name(seat),
                )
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

    def review_summary(self, remarks: Sequence[Remark]) -> str:
        return review.summary(remarks)

    def in_evidence(self, remark: Remark) -> str:
        return review.flips_in_words(remark)

    def about_reviews(self) -> Page:
        return review.about()

    def score_sheet(self, view: View, outcome: Outcome, voice: Voice) -> list[str]:
        lines = super().score_sheet(view, outcome, voice)
        if view.rules.showdown:
            for seat, markers in view.markers.items():
                lines[seat - 1] = worded(commas([lines[seat - 1], markers_in_words(markers)]))
        return lines


def _of_creation(effect: Effect, names: Names, voice: Voice) -> str | None:
    who, named = voice.name, names.of
    match effect:
        case fx.MissionChosen(seat, mission):
            return gettext("{name} looks for {mission}.", name=who(seat), mission=named(mission))
        case fx.TabletFlipped(_, cell, tablet):
            return gettext("{cell} is {tablet}.", cell=cell, tablet=names.tablet(tablet))
        case fx.CreationEnded(seat, mission, _, True) if not names.rules.has_abilities:
            return ngettext(
                "{name} creates {mission}: {count} point!",
                "{name} creates {mission}: {count} points!",
                names.rules.characters[mission].points,
                name=who(seat),
                mission=named(mission),
            )
        case fx.CreationEnded(seat, mission, _, True):
            return ngettext(
                "{name} creates {mission}: {count} point and a card!",
                "{name} creates {mission}: {count} points and a card!",
                names.rules.characters[mission].points,
                name=who(seat),
                mission=named(mission),
            )
        case fx.CreationEnded():
            return gettext("No match.")
        case fx.NoPairLeft():
            return worded(NO_PAIR_LEFT)
        case fx.Passed(seat):
            return gettext("{name} passes.", name=who(seat))
        case fx.SecondCreationBegan(seat):
            return gettext("{name} may create again.", name=who(seat))
        case fx.MissionTaken(seat, mission):
            return gettext(
                "{name} takes the mission {mission}.", name=who(seat), mission=named(mission)
            )
        case fx.MarkersGained(seat, number, int(source)):
            return ngettext(
                "{name} takes a marker from {other}.",
                "{name} takes {count} markers from {other}.",
                number,
                name=who(seat),
                other=who(source),
            )
        case fx.MarkersGained(seat, number):
            return ngettext(
                "{name} takes a marker.", "{name} takes {count} markers.", number, name=who(seat)
            )
        case fx.Boosted(seat):
            return gettext("{name} buys an extra flip.", name=who(seat))
        case fx.MissionsSwapped(seat, given, taken, int(other)):
            return gettext(
                "{name} swaps {mine} for {other}'s {theirs}.",
                name=who(seat),
                mine=named(given),
                other=who(other),
                theirs=named(taken),
            )
        case fx.MissionsSwapped(seat, given, taken):
            return gettext(
                "{name} swaps {mine} for the supply's {theirs}.",
                name=who(seat),
                mine=named(given),
                theirs=named(taken),
            )
    return None


def _of_cards(effect: Effect, names: Names, voice: Voice) -> str | None:
    who, named = voice.name, names.of
    match effect:
        case fx.CardPlayed(seat):
            return _card_play(seat, effect.play, names, voice)
        case fx.CancelPlayed(seat, card):
            return gettext("{name} cancels with {card}.", name=who(seat), card=named(card))
        case fx.CardCancelled(seat, card):
            return gettext("{name}'s {card} is cancelled.", name=who(seat), card=named(card))
        case fx.NothingToSteal(_, victim):
            return gettext("{name} has no card left to steal.", name=who(victim))
        case fx.CardStolen(seat, victim, str(stolen)):
            return gettext(
                "{name} steals {card} from {other}.",
                name=who(seat),
                card=names.card(stolen),
                other=who(victim),
            )
        case fx.CardStolen(seat, victim):
            return gettext("{name} steals a card from {other}.", name=who(seat), other=who(victim))
        case fx.MissionsDrawn(seat, number, ()):
            return ngettext(
                "{name} draws {count} mission.",
                "{name} draws {count} missions.",
                number,
                name=who(seat),
            )
        case fx.MissionsDrawn(seat, _, missions):
            return gettext(
                "{name} draws {missions}.", name=who(seat), missions=listed(missions, names)
            )
        case fx.MissionKept(seat, mission, put_back):
            return one_after_another(
                gettext("{name} keeps {mission}.", name=who(seat), mission=named(mission)),
                gettext(
                    "On the deck, top first: {missions}.", missions=commas(map(named, put_back))
                )
                if put_back
                else None,
            )
        case fx.MissionFetched(seat, mission, int(loser)):
            return gettext(
                "{name} fetches {mission} from {other}.",
                name=who(seat),
                mission=named(mission),
                other=who(loser),
            )
        case fx.MissionFetched(seat, mission, from_deck=True):
            return gettext(
                "{name} fetches {mission} from the deck.", name=who(seat), mission=named(mission)
            )
        case fx.MissionFetched(seat, mission):
            return gettext(
                "{name} fetches {mission} from the supply.", name=who(seat), mission=named(mission)
            )
    return None


def _of_master(effect: Effect, names: Names, voice: Voice) -> str | None:
    match effect:
        case fx.MasterMoved(cell, int(sender)):
            return gettext("{name} sends the Master to {cell}.", name=voice.name(sender), cell=cell)
        case fx.MasterMoved(cell):
            return gettext("The Master goes to {cell}.", cell=cell)
        case fx.MasterTook(_, tablet):
            return ngettext(
                "The Master takes {tablet}, for {count} point.",
                "The Master takes {tablet}, for {count} points.",
                names.rules.points_of(tablet),
                tablet=names.of(cards.character_of(tablet)),
            )
        case fx.MissionLost(seat, mission):
            return gettext(
                "{name} loses the mission {mission}.",
                name=voice.name(seat),
                mission=names.of(mission),
            )
        case fx.MasterTrapped():
            return gettext("The Master has nowhere to step, so the game ends.")
    return None


def _card_play(
    seat: Seat, play: moves.Play, names: Names, voice: Voice, holder: Seat | None = None
) -> str:
    """`holder` has the mission that the card is aimed at."""

    def theirs(mission: Mission) -> str:
        if not holder:
            return names.of(mission)
        return gettext("{name}'s {mission}", name=voice.name(holder), mission=names.of(mission))

    name, card, facts = voice.name(seat), names.of(play.card), names.rules.characters[play.card]
    other = voice.name(play.victim) if play.victim else ""
    match facts.ability:
        case cards.SWAP_MISSION:
            return gettext(
                "{name} plays {card} to swap {mine} for {theirs}.",
                name=name,
                card=card,
                mine=names.of(play.mine),
                theirs=theirs(play.theirs),
            )
        case cards.STEAL_CARD:
            return gettext(
                "{name} plays {card} to steal a card from {other}.",
                name=name,
                card=card,
                other=other,
            )
        case cards.STEAL_MARKER:
            return gettext(
                "{name} plays {card} to steal a marker from {other}.",
                name=name,
                card=card,
                other=other,
            )
        case cards.CREATE_TWICE:
            return gettext("{name} plays {card} to create twice.", name=name, card=card)
        case cards.DRAW_MISSIONS:
            return gettext("{name} plays {card} to draw missions.", name=name, card=card)
    return gettext(
        "{name} plays {card} to fetch {mission}.",
        name=name,
        card=card,
        mission=theirs(facts.fetches),
    )
