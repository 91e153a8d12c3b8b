"""Hànzì in words."""

from collections.abc import Iterator, Sequence

from core.rules.game import Outcome
from core.rules.moves import Effect, Move, Seat
from core.rules.words import counted, listed
from hanzi.rules import cards
from hanzi.rules import effects as fx
from hanzi.rules.cards import CHARACTERS, Card, Mission
from hanzi.rules.grid import CELLS
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from hanzi.screens.glyphs import form_of
from hanzi.screens.names import ability_name, named, tablet_named
from tui.presentation.presentation import ROUND, TURN, Narrator, Page
from tui.presentation.voice import Voice


class HanziNarrator(Narrator[View]):
    def tell(self, effect: Effect, voice: Voice) -> str | None:
        return _of_creation(effect, voice) or _of_cards(effect, voice) or _of_master(effect, voice)

    def begins(self, effect: Effect) -> int:
        if not isinstance(effect, fx.TurnBegan):
            return 0
        return ROUND if effect.seat == 1 else TURN

    def say_move(self, move: Move, voice: Voice) -> str:
        words = [named(word, voice.look) if word in CHARACTERS else word for word in move.args]
        if move.args and move.args[-1].isdigit():
            words[-1] = ("on " if move.verb == "play" else "from ") + voice.name(int(move.args[-1]))
        return " ".join([move.verb, *words])

    def question(self, view: View, voice: Voice) -> str:
        assert view.pending
        card, cancels = view.pending.card, view.pending.cancels
        played = _card_play(view.active, card, view.pending.targets, voice)
        wanted = CHARACTERS[card].fetches or "".join(view.pending.targets[1:])
        if holder := view.holder(wanted):
            played += f" That one is {voice.name(holder)}'s."
        if not cancels:
            return f"{played} Unless somebody cancels it, it takes effect."
        if view.pending.stands:
            return f"{played} Its cancel was cancelled: unless somebody cancels again, it works."
        return f"{played} It was cancelled, and fails unless somebody cancels the cancel."

    def is_mid_move(self, view: View) -> bool:
        return view.phase in (Phase.FLIP, Phase.STEP)

    def describe(self, view: View, voice: Voice) -> list[str]:
        return [*_describe_players(view, voice), *_describe_grid(view, voice)]

    def listing(self, view: View, voice: Voice) -> Page:
        return Page("The table in words", "\n".join(self.describe(view, voice)))

    def verdict(self, outcome: Outcome, voice: Voice) -> str:
        if not outcome.winners and outcome.house and outcome.house.score in outcome.scores:
            return "The Master wins, since a tie goes to him!"
        return super().verdict(outcome, voice)

    def score_sheet(self, view: View, outcome: Outcome, voice: Voice) -> list[str]:
        lines = super().score_sheet(view, outcome, voice)
        if view.showdown:
            for seat, markers in view.markers.items():
                lines[seat - 1] += f", {counted(markers, 'marker')}"
        return lines


def _of_creation(effect: Effect, voice: Voice) -> str | None:
    who, look = voice.name, voice.look
    match effect:
        case fx.MissionChosen(seat, mission):
            return f"{who(seat)} looks for {named(mission, look)}."
        case fx.TabletFlipped(_, cell, tablet):
            return f"At {cell} is {tablet_named(tablet, look)}."
        case fx.CreationEnded(seat, mission, _, True):
            points = counted(CHARACTERS[mission].points, "point")
            return f"{who(seat)} creates {named(mission, look)}: {points} and a card!"
        case fx.CreationEnded():
            return "No match."
        case fx.Passed(seat):
            return f"{who(seat)} passes."
        case fx.SecondCreationBegan(seat):
            return f"{who(seat)} may create again."
        case fx.MissionTaken(seat, mission):
            return f"{who(seat)} takes the mission {named(mission, look)}."
        case fx.MarkersGained(seat, number, source):
            markers = "a marker" if number == 1 else counted(number, "marker")
            return f"{who(seat)} takes {markers}" + (f" from {who(source)}." if source else ".")
        case fx.Boosted(seat):
            return f"{who(seat)} pays for an extra flip."
        case fx.MissionsSwapped(seat, given, taken, other):
            owner = f"{who(other)}'s" if other else "the supply's"
            return f"{who(seat)} swaps {named(given, look)} for {owner} {named(taken, look)}."
    return None


def _of_cards(effect: Effect, voice: Voice) -> str | None:
    who, look = voice.name, voice.look
    match effect:
        case fx.CardPlayed(seat, card, targets):
            return _card_play(seat, card, targets, voice)
        case fx.CardAllowed(seat):
            return f"{who(seat)} allows it."
        case fx.CancelPlayed(seat, card):
            return f"{who(seat)} cancels with {named(card, look)}."
        case fx.CardCancelled(seat, card):
            return f"{who(seat)}'s {named(card, look)} has no effect."
        case fx.NothingToSteal(_, victim):
            return f"{who(victim)} has no card left to steal."
        case fx.CardStolen(seat, victim, stolen):
            loot = f"{named(stolen, look)} ({ability_name(stolen, look)})" if stolen else "a card"
            return f"{who(seat)} steals {loot} from {who(victim)}."
        case fx.MissionsDrawn(seat, number, missions):
            drawn = _all_named(missions, voice) if missions else counted(number, "mission")
            return f"{who(seat)} draws {drawn}."
        case fx.MissionKept(seat, mission, put_back):
            rest = ", then ".join(named(other, look) for other in put_back)
            return f"{who(seat)} keeps {named(mission, look)}." + (
                f" On the deck: {rest}." if rest else ""
            )
        case fx.MissionFetched(seat, mission, loser, from_deck):
            source = who(loser) if loser else "the deck" if from_deck else "the supply"
            return f"{who(seat)} fetches {named(mission, look)} from {source}."
    return None


def _of_master(effect: Effect, voice: Voice) -> str | None:
    match effect:
        case fx.MasterMoved(cell, sender):
            if sender:
                return f"{voice.name(sender)} sends the Master to {cell}."
            return f"The Master goes to {cell}."
        case fx.MasterTook(_, tablet):
            points = counted(cards.points_of(tablet), "point")
            return (
                f"The Master takes {named(cards.character_of(tablet), voice.look)}, for {points}."
            )
        case fx.MissionLost(seat, mission):
            return f"{voice.name(seat)} loses the mission {named(mission, voice.look)}."
        case fx.MasterTrapped():
            return "The Master has nowhere to step, so the game ends."
    return None


def _card_play(seat: Seat, card: Card, targets: Sequence[str], voice: Voice) -> str:
    look = voice.look
    purpose = ability_name(card, look)
    if cards.ability_of(card) == cards.SWAP_MISSION:
        purpose = f"swap {named(targets[0], look)} for {named(targets[1], look)}"
    elif targets:
        purpose += f" from {voice.name(int(targets[0]))}"
    return f"{voice.name(seat)} plays {named(card, look)} to {purpose}."


def _all_named(missions: Sequence[Mission], voice: Voice) -> str:
    return listed([named(mission, voice.look) for mission in missions]) or "none"


def _describe_players(view: View, voice: Voice) -> Iterator[str]:
    look = voice.look
    for seat, missions in view.missions.items():
        has = [
            counted(view.scores[seat], "point"),
            counted(view.markers[seat], "marker"),
            counted(view.hand_sizes[seat], "card"),
        ]
        sought = _all_named(missions, voice)
        yield f"Seat {seat}, {voice.name(seat)}: {', '.join(has)}. Missions: {sought}."
        if hand := view.hands.get(seat):
            held = [f"{named(card, look)} ({ability_name(card, look)})" for card in hand]
            yield f"{voice.name(seat)} holds {listed(held)}."
    if view.master:
        yield f"The Master is on {view.master}, with {counted(view.master_score, 'point')}."
    top = f", {named(view.next_mission, look)} on top" if view.next_mission else ""
    deck = counted(view.missions_left, "mission")
    yield f"Supply: {_all_named(view.supply, voice)}. Deck: {deck}{top}."
    yield f"Spare markers: {view.spare_markers}. Tablets to come: {view.tablets_left}."


def _describe_grid(view: View, voice: Voice) -> Iterator[str]:
    empty = [cell for cell in CELLS if cell not in view.ages]
    second_age = [cell for cell, age in view.ages.items() if age == 2]
    yield (
        f"The grid, a1 to f5, has {counted(len(view.ages), 'tablet')}."
        + (f" Age 2: {', '.join(second_age)}." if second_age else "")
        + (f" Empty: {', '.join(empty)}." if empty else "")
    )
    for cell, front in view.fronts.items():
        yield f"{cell} shows: {form_of(*front).looks}."
    for cell, tablet in {**view.face_down, **view.face_up}.items():
        yield f"{cell} is {tablet_named(tablet, voice.look)}."
