"""A sentence for each thing that can happen in Hànzì."""

from core.rules.effects import Effect
from core.rules.messages import commas
from core.rules.moves import Seat
from hanzi.rules import cards, moves
from hanzi.rules import effects as fx
from hanzi.rules.cards import Ability, Mission
from hanzi.screens.names import NO_PAIR_LEFT, Names, listed
from tui.language import gettext, ngettext, one_after_another, worded
from tui.presentation.voice import Voice


def what_happened(effect: Effect, names: Names, voice: Voice) -> str | None:
    """None if it goes without saying."""
    told = effect, names, voice
    return _of_creation(*told) or _of_cards(*told) or _of_master(*told)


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
        case fx.MarkersGained(seat, _, int(source), by_card=False):
            return gettext(
                "No marker is spare, so {name} gets one from {other}.",
                name=who(seat),
                other=who(source),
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
            return card_play(seat, effect.play, names, voice)
        case fx.CancelPlayed(seat, card):
            return gettext("{name} cancels with {card}.", name=who(seat), card=named(card))
        case fx.CardCancelled(seat, card):
            return gettext("{name}'s {card} is cancelled.", name=who(seat), card=named(card))
        case fx.CreationGained(seat):
            return gettext("{name} may create twice this turn.", name=who(seat))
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


def mission_of(holder: Seat | None, mission: Mission, names: Names, voice: Voice) -> str:
    """A mission, after its holder's name if it has one."""
    if not holder:
        return names.of(mission)
    return gettext("{name}'s {mission}", name=voice.name(holder), mission=names.of(mission))


def card_play(
    seat: Seat, play: moves.Play, names: Names, voice: Voice, holder: Seat | None = None
) -> str:
    """What a card is played for. `holder` has the mission that the card is aimed at."""
    name, card, facts = voice.name(seat), names.of(play.card), names.rules.characters[play.card]
    other = voice.name(play.victim) if play.victim else ""
    match facts.ability:
        case Ability.SWAP_MISSION:
            return gettext(
                "{name} plays {card} to swap {mine} for {theirs}.",
                name=name,
                card=card,
                mine=names.of(play.mine),
                theirs=mission_of(holder, play.theirs, names, voice),
            )
        case Ability.STEAL_CARD:
            return gettext(
                "{name} plays {card} to steal a card from {other}.",
                name=name,
                card=card,
                other=other,
            )
        case Ability.STEAL_MARKER:
            return gettext(
                "{name} plays {card} to steal a marker from {other}.",
                name=name,
                card=card,
                other=other,
            )
        case Ability.CREATE_TWICE:
            return gettext("{name} plays {card} to create twice.", name=name, card=card)
        case Ability.DRAW_MISSIONS:
            return gettext("{name} plays {card} to draw missions.", name=name, card=card)
        case Ability.FETCH_MISSION:
            return gettext(
                "{name} plays {card} to fetch {mission}.",
                name=name,
                card=card,
                mission=mission_of(holder, facts.fetches, names, voice),
            )
        case Ability.CANCEL:
            raise AssertionError("a cancel is only ever an answer")
