"""Why a move was not among the legal ones. These only word the refusal, and from a view."""

from core.rules.moves import Move
from core.rules.words import counted
from hanzi.rules import cards
from hanzi.rules.cards import CHARACTERS, NUMBERS, Card
from hanzi.rules.phase import Phase
from hanzi.rules.view import View

_DUE = {
    Phase.TURN: (
        {"create", "pass", "boost", "exchange", "send", "play"},
        "first choose a mission to create",
    ),
    Phase.FLIP: ({"flip"}, "the creation has begun, so flip a tablet"),
    Phase.TAKE: ({"take"}, "first take a mission from the supply"),
    Phase.CLAIM: ({"claim"}, "first claim a marker"),
    Phase.STEP: ({"step"}, "first step the Master to a tablet beside him"),
    Phase.ANSWER: ({"allow", "cancel"}, "first allow or cancel the card that was played"),
    Phase.KEEP: ({"keep"}, "first keep one of the missions drawn"),
}


def why_not(view: View, move: Move) -> str | None:
    verbs, due = _DUE[view.phase]
    if move.verb not in verbs:
        return due
    match move.verb, move.args:
        case "create", [mission]:
            return _not_yours(view, mission) or "too few tablets are left to create"
        case "pass", _:
            return "you can create, so you must"
        case "flip", [cell]:
            return _empty(view, cell) or f"{cell} is already face up"
        case "take", [mission]:
            return f"{mission} is not in the supply"
        case "claim", _:
            return "a marker is claimed from another player who has the most"
        case "step", [cell]:
            return _empty(view, cell) or "the Master steps to a tablet beside him, not diagonally"
        case "keep", _:
            return "name each mission drawn once: yours first, then the deck's from the top"
        case "cancel", [card]:
            return _not_held(view, card) or f"{card} is not a cancel card"
        case "play", [card, *targets]:
            return _not_held(view, card) or _why_not_card(view, card, targets)
    return _why_not_marker(view, move)


def _empty(view: View, cell: str) -> str | None:
    return None if cell in view.ages else f"{cell} is empty"


def _not_yours(view: View, mission: str) -> str | None:
    mine = view.missions[view.active]
    return None if mission in mine else f"{mission} is not one of your missions"


def _not_held(view: View, card: Card) -> str | None:
    held = view.hands.get(view.to_move or view.active, ())
    return None if card in held else f"{card} is not in your hand"


def _why_not_marker(view: View, move: Move) -> str | None:
    cost, held = NUMBERS.costs[move.verb], view.markers[view.active]
    if move.verb == "send" and not view.showdown:
        return "there is no Master to send outside the Showdown"
    if view.marker_spent:
        return "you have already spent markers on this creation"
    if held < cost:
        return f"that costs {counted(cost, 'marker')} and you have {held or 'none'}"
    match move.verb, move.args:
        case "boost", _:
            return f"a boost needs a mission and {NUMBERS.boosted_flips} tablets on the grid"
        case "send", [cell]:
            return _empty(view, cell) or f"the Master is already on {cell}"
        case "exchange", [mine, theirs]:
            return _not_yours(view, mine) or f"{theirs} is not in the supply"
    return "an exchange needs a mission of yours and one in the supply"


def _why_not_card(view: View, card: Card, targets: list[str]) -> str | None:
    ability, wanted = CHARACTERS[card].ability, CHARACTERS[card].fetches
    if ability == cards.CANCEL:
        return "a cancel card only answers a card that someone else plays"
    if view.card_played:
        return "you have already played a card this turn"
    if ability == cards.SWAP_MISSION:
        return f"{card} needs a mission of yours and then one of another player's"
    if ability == cards.STEAL_CARD:
        return f"{card} needs the seat of another player who holds a card"
    if ability == cards.STEAL_MARKER:
        return f"{card} needs the seat of another player who has a marker"
    if targets:
        return f"{card} is played without a target"
    if ability == cards.CREATE_TWICE:
        return f"{card} needs a mission and {NUMBERS.flips} tablets on the grid"
    if ability == cards.DRAW_MISSIONS:
        return "the mission deck is empty"
    return f"the mission {wanted} is " + (
        "out of the game" if wanted in view.boxed_missions else "already yours"
    )
