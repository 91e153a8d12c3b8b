"""The legal moves of Hànzì, arranged for choosing."""

from collections.abc import Callable, Sequence

from core.rules.moves import Move, Seat, move
from core.rules.words import counted
from hanzi.rules import cards
from hanzi.rules.cards import NUMBERS, Card, Mission
from hanzi.rules.grid import CELLS, Cell, distance
from hanzi.rules.phase import Phase
from hanzi.rules.refusals import why_not
from hanzi.rules.view import View
from hanzi.screens.names import ability_text, is_spoilt, named, prize
from tui.input import keys
from tui.presentation.menu import (
    Choice,
    Menu,
    Press,
    Refusal,
    Then,
    explaining,
    grouped,
    unless_alone,
)
from tui.presentation.presentation import Scene

Moves = Sequence[Move]
_MIDDLE = "c3"
_VERB_KEYS = {"boost": keys.ONE_MORE, "exchange": keys.EXCHANGE, "send": keys.GO, "pass": keys.PASS}


def cell_id(cell: Cell) -> str:
    return f"cell {cell}"


def mission_id(mission: Mission) -> str:
    return f"mission {mission}"


def card_id(card: Card) -> str:
    return f"card {card}"


def seat_id(seat: Seat) -> str:
    return f"seat {seat}"


def menu(scene: Scene[View]) -> Menu:
    if scene.view.drawn_missions:
        return _keep(scene, scene.legal, 0)
    if scene.peeking:
        return _hand(scene, scene.peeking)
    return explaining(_shared(scene), _VERB_KEYS, lambda verb: _refusal(scene, move(verb)))


def _shared(scene: Scene[View]) -> Menu:
    view, legal = scene.view, scene.legal
    match view.phase:
        case Phase.TURN:
            return _turn(scene)
        case Phase.FLIP:
            assert view.goal
            which = f"{len(view.face_up) + 1} of {view.flips_allowed}"
            prompt = f"find both tablets of {named(view.goal, scene.voice.look)}. Flip {which}."
            return _cells(scene, prompt, "flip", next(reversed([_MIDDLE, *view.face_up])))
        case Phase.STEP:
            return _cells(
                scene, "step the Master to a tablet beside him.", "step", view.master or _MIDDLE
            )
        case Phase.TAKE:
            supply, start = _missions(scene, legal, 0), _first_unspoilt(view, legal)
            return Menu("take a new mission from the supply.", supply, start)
        case Phase.CLAIM:
            return Menu("no marker is spare, so claim one. From whom?", _seats(scene, legal))
    return Menu("look at the missions you drew. Everybody else, look away.", [_peek(scene)])


def _refusal(scene: Scene[View], refused: Move) -> Refusal:
    return Refusal(why_not(scene.view, refused) or "that can't be done now")


def _turn(scene: Scene[View]) -> Menu:
    view, by_verb = scene.view, grouped(scene.legal, lambda legal: legal.verb)

    def marker_action(verb: str, does: str, then: Callable[[Moves], Then]) -> Choice:
        cost = NUMBERS.costs[verb]
        sample = move(verb, view.master or "") if verb == "send" else move(verb)
        return Choice(
            verb,
            f"{verb.title()} {'●' * cost if cost <= 3 else f'●{cost}'}".strip(),
            _VERB_KEYS[verb],
            then(by_verb[verb]) if verb in by_verb else _refusal(scene, sample),
            f"Spend {counted(cost, 'marker')} to {does}.",
        )

    choices = [
        *_missions(scene, by_verb.get("create", []), 0),
        *(
            Choice("pass", "Pass", keys.PASS, legal, "Make no creation.")
            for legal in by_verb.get("pass", [])
        ),
        marker_action(
            "boost",
            f"flip {NUMBERS.boosted_flips} tablets this time",
            lambda m: m[0],
        ),
        marker_action(
            "exchange",
            "swap a mission with the supply",
            lambda m: _exchange(scene, m),
        ),
    ]
    if view.showdown:
        sending = _cells(scene, "send the Master to which tablet?", "send", view.master or _MIDDLE)
        choices.append(marker_action("send", "move the Master to any tablet", lambda _: sending))
    choices.append(_peek(scene))
    if view.fronts:
        fronts = [Choice(cell_id(cell), cell, cell, Press(keys.ESC)) for cell in view.fronts]
        zoom = Menu("move over the tablets to study each one.", fronts)
        choices.append(
            Choice("zoom", "Zoom", keys.ZOOM, zoom, "Study the fronts before you choose.")
        )
    early = Refusal("first choose a mission to create")
    choices += [Choice(cell_id(cell), cell, cell, early, quiet=True) for cell in CELLS]
    if "create" not in by_verb:
        return Menu("you have nothing to create, so pass.", choices)
    purpose = "for your second creation" if view.second_creation else "to look for"
    return Menu(f"choose a mission {purpose}.", choices, _first_unspoilt(view, by_verb["create"]))


def _first_unspoilt(view: View, moves: Moves) -> str | None:
    """Where the cursor starts, so that a plain Enter picks no hopeless mission."""
    return next((mission_id(m.args[0]) for m in moves if not is_spoilt(m.args[0], view)), None)


def _peek(scene: Scene[View]) -> Choice:
    seat = scene.to_move or scene.view.active
    held = counted(scene.view.hand_sizes[seat], "card")
    if seat in scene.viewpoint:
        return Choice(
            "hand", f"Hand: {held}", keys.HAND, Press(keys.HAND), "Read your cards, and play one."
        )
    name = scene.voice.name(seat)
    label = "Peek" + ("" if scene.view.phase is Phase.KEEP else f": {held}")
    detail = f"For {name} alone: see and play your cards while the others look away."
    return Choice("hand", label, keys.HAND, Press(keys.HAND), detail)


def _cells(scene: Scene[View], prompt: str, verb: str, near: Cell) -> Menu:
    """The cursor may rest on any tablet, so that it crosses the grid in straight lines."""
    legal = {m.args[0]: m for m in scene.legal if m.verb == verb}

    def then(cell: Cell) -> Then:
        if cell in scene.view.face_up:  # the cursor is left here, so this is no complaint
            return Refusal("now choose another tablet")
        return legal.get(cell) or _refusal(scene, move(verb, cell))

    choices = [
        Choice(
            cell_id(cell),
            cell,
            cell,
            then(cell),
            f"Enter chooses {cell}. You can also type any cell's name.",
            quiet=cell not in legal and (verb == "step" or cell not in scene.view.ages),
        )
        for cell in CELLS
    ]
    resting = [cell for cell in CELLS if cell in legal or cell in scene.view.face_up]
    return Menu(
        prompt, choices, cell_id(min(resting, key=lambda cell: distance(cell, near), default=near))
    )


def _missions(
    scene: Scene[View], moves: Moves, part: int, then: Callable[[Moves], Then] = lambda m: m[0]
) -> list[Choice]:
    look = scene.voice.look
    return [
        Choice(
            mission_id(mission),
            named(mission, look),
            keys.numbered(index),
            then(rest),
            prize(mission, scene.view, look),
        )
        for index, (mission, rest) in enumerate(grouped(moves, lambda m: m.args[part]).items())
    ]


def _seats(scene: Scene[View], moves: Moves) -> list[Choice]:
    seats = {int(legal.args[-1]): legal for legal in moves}
    return [_seat(scene, seat, seats[seat]) for seat in sorted(seats)]


def _seat(scene: Scene[View], seat: Seat, then: Then) -> Choice:
    name = scene.voice.name(seat)
    detail = f"Enter chooses {name}. You can also press the number beside a name."
    return Choice(seat_id(seat), name, str(seat), then, detail)


def _exchange(scene: Scene[View], moves: Moves) -> Menu:
    def theirs(rest: Moves) -> Menu:
        given = named(rest[0].args[0], scene.voice.look)
        return Menu(f"take which mission of the supply for {given}?", _missions(scene, rest, 1))

    return Menu("give up which of your missions?", _missions(scene, moves, 0, theirs))


def _swap(scene: Scene[View], moves: Moves) -> Menu:
    def theirs(rest: Moves) -> Then:
        prompt = f"take which mission for {named(rest[0].args[1], scene.voice.look)}?"
        by_seat = grouped(rest, lambda legal: scene.view.holder(legal.args[2]))
        seats = [
            _seat(scene, seat, Menu(prompt, _missions(scene, by_seat[seat], 2)))
            for seat in scene.view.missions
            if seat in by_seat
        ]
        return unless_alone(Menu("swap with whom?", seats))

    return Menu("give up which of your missions?", _missions(scene, moves, 1, theirs))


def _hand(scene: Scene[View], seat: Seat) -> Menu:
    view, look = scene.view, scene.voice.look
    usable = grouped([m for m in scene.legal if m.verb in ("play", "cancel")], lambda m: m.args[0])

    def use(card: Card) -> Then:
        if card not in usable:
            if view.phase is Phase.ANSWER:
                return Refusal("only a cancel card can answer")
            return _refusal(scene, move("play", card))
        if not usable[card][0].args[1:]:
            return usable[card][0]
        if cards.ability_of(card) == cards.SWAP_MISSION:
            return _swap(scene, usable[card])
        return Menu("steal from whom?", _seats(scene, usable[card]))

    choices = [
        Choice(
            card_id(card),
            named(card, look),
            keys.numbered(index),
            use(card),
            ability_text(card, look),
        )
        for index, card in enumerate(view.hands[seat])
    ]
    choices.append(Choice("hide", "Put the cards down", keys.HAND, Press(keys.HAND)))
    verb = "cancel with" if view.phase is Phase.ANSWER else "play"
    return Menu(
        f"choose a card to {verb}, or none." if usable else f"you have no card to {verb} now.",
        choices,
        "hide",
    )


def _keep(scene: Scene[View], moves: Moves, part: int) -> Menu:
    def then(rest: Moves) -> Then:
        return rest[0] if len(rest) == 1 else _keep(scene, rest, part + 1)

    prompts = [
        "keep which mission?",
        "which goes back on top of the deck?",
        "which goes under that?",
    ]
    return Menu(prompts[min(part, 2)], _missions(scene, moves, part, then))
