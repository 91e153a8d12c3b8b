"""Why a move was not among the legal ones. These only word the refusal, and from a view."""

from core.rules.messages import Message, Plural
from core.rules.moves import Move
from hanzi.rules import cards, moves
from hanzi.rules.cards import Ability, Card, Mission
from hanzi.rules.grid import Cell
from hanzi.rules.phase import Phase
from hanzi.rules.view import View

NO_ABILITIES = Message("This game is played without ability cards.")

_DUE = {
    Phase.TURN: (
        {"create", "pass", "boost", "exchange", "send", "play"},
        Message("First choose a mission to create."),
    ),
    Phase.FLIP: ({"flip"}, Message("The creation has begun, so flip a tablet.")),
    Phase.TAKE: ({"take"}, Message("First take a mission from the supply.")),
    Phase.CLAIM: ({"claim"}, Message("First claim a marker.")),
    Phase.STEP: ({"step"}, Message("First step the Master to a tablet beside him.")),
    Phase.ANSWER: ({"allow", "cancel"}, Message("First allow or cancel the card that was played.")),
    Phase.KEEP: ({"keep"}, Message("First keep one of the missions drawn.")),
}


def why_not(view: View, move: Move) -> Message:
    """Why the player to move can't make this move."""
    if bar := _bar_to(view, move.verb):
        return bar
    match moves.read(move):
        case moves.Create(mission):
            return _not_yours(view, mission) or Message("Too few tablets are left to create.")
        case moves.Flip(cell):
            return _empty(view, cell) or Message("{cell} is already face up.", cell=cell)
        case moves.Take(mission):
            return _not_in_supply(mission)
        case moves.StepMaster(cell):
            return _empty(view, cell) or Message(
                "The Master steps to a tablet beside him, not diagonally."
            )
        case moves.Send(cell):
            return _empty(view, cell) or Message("The Master is already on {cell}.", cell=cell)
        case moves.Exchange(mine, theirs):
            return _not_yours(view, mine) or _not_in_supply(theirs)
        case moves.Cancel(card):
            return _not_held(view, card) or Message("{card} is not a cancel card.", card=card)
        case moves.Play() as play:
            return _not_held(view, play.card) or _why_not_card(view, play)
    return why_not_verb(view, move.verb)


def why_not_verb(view: View, verb: str) -> Message:
    """Why a verb is refused, whatever follows it."""
    needs = {
        "pass": Message("You can create, so you must."),
        "claim": Message("A marker is claimed from another player who has the most."),
        "keep": Message("Name each mission drawn once: yours first, then the deck's from the top."),
        "boost": Message(
            "A boost needs a mission and {flips} tablets on the grid.",
            flips=view.rules.boosted_flips_of(view.active),
        ),
        "exchange": Message("An exchange needs a mission of yours and one in the supply."),
    }
    return _bar_to(view, verb) or needs.get(verb) or Message("That can't be done now.")


def _bar_to(view: View, verb: str) -> Message | None:
    """Something else is due first, or the verb is a marker action that can't be paid for."""
    verbs, due = _DUE[view.phase]
    if verb not in verbs:
        return due
    if verb == "play" and not view.rules.has_abilities:
        return NO_ABILITIES
    if verb not in view.rules.costs:
        return None
    cost, held = view.rules.costs[verb], view.markers[view.active]
    if verb == "send" and not view.rules.showdown:
        return Message("There is no Master to send outside the Showdown.")
    if view.marker_spent:
        return Message("You have already spent markers on this creation.")
    if held >= cost:
        return None
    if not held:
        return Plural(
            "That costs {count} marker and you have none.",
            "That costs {count} markers and you have none.",
            cost,
        )
    return Plural(
        "That costs {count} marker and you have {held}.",
        "That costs {count} markers and you have {held}.",
        cost,
        held=held,
    )


def _empty(view: View, cell: Cell) -> Message | None:
    return None if cell in view.ages else Message("{cell} is empty.", cell=cell)


def _not_in_supply(mission: Mission) -> Message:
    return Message("{mission} is not in the supply.", mission=mission)


def _not_yours(view: View, mission: Mission) -> Message | None:
    if mission in view.missions[view.active]:
        return None
    return Message("{mission} is not one of your missions.", mission=mission)


def _not_held(view: View, card: Card) -> Message | None:
    held = view.hands.get(view.to_move or view.active, ())
    return None if card in held else Message("{card} is not in your hand.", card=card)


def _why_not_card(view: View, play: moves.Play) -> Message:
    card, ability = play.card, view.rules.ability_of(play.card)
    if view.card_played and ability is not Ability.CANCEL:
        return Message("You have already played a card this turn.")
    others = [seat for seat in view.scores if seat != view.active]
    match ability:
        case Ability.STEAL_CARD if not any(view.hand_sizes[seat] for seat in others):
            return Message("Nobody else holds a card.")
        case Ability.STEAL_MARKER if not any(view.markers[seat] for seat in others):
            return Message("Nobody else has a marker.")
        case Ability.CANCEL:
            return Message("A cancel card only answers a card that someone else plays.")
        case Ability.SWAP_MISSION:
            return Message(
                "{card} needs a mission of yours and then one of another player's.", card=card
            )
        case Ability.STEAL_CARD:
            return Message("{card} needs the seat of another player who holds a card.", card=card)
        case Ability.STEAL_MARKER:
            return Message("{card} needs the seat of another player who has a marker.", card=card)
        case _ if play.targets:
            return Message("{card} is played without a target.", card=card)
        case Ability.CREATE_TWICE:
            return Message(
                "{card} needs a mission and {flips} tablets on the grid.",
                card=card,
                flips=cards.TABLETS_TO_MATCH,
            )
        case Ability.DRAW_MISSIONS:
            return Message("The mission deck is empty.")
        case Ability.FETCH_MISSION:
            if (wanted := view.rules.characters[card].fetches) in view.boxed_missions:
                return Message("The mission {mission} is out of the game.", mission=wanted)
            return Message("The mission {mission} is already yours.", mission=wanted)
