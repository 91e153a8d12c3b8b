"""The legal moves of Hànzì, arranged for choosing."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from core.rules.messages import Message
from core.rules.moves import Move, Seat, move
from hanzi.rules import moves
from hanzi.rules.cards import Card, Mission
from hanzi.rules.grid import CELLS
from hanzi.rules.phase import Phase
from hanzi.rules.refusals import why_not, why_not_verb
from hanzi.rules.view import View
from hanzi.screens.cell_menus import cell_menu, step_menu
from hanzi.screens.keymap import KEYMAP, ZOOM
from hanzi.screens.mission_cards import RUINED
from hanzi.screens.names import (
    card_id,
    cell_id,
    mission_id,
    mission_label,
    names_in,
    seat_id,
)
from tui.drawing.style import GOLD, WARNING
from tui.language import gettext, ngettext
from tui.presentation.board import Scene
from tui.presentation.keymap import Command
from tui.presentation.menu import Choice, Menu, Refusal, Then, explaining, grouped, unless_alone
from tui.terminal import keys

_MIDDLE = "c3"
_VERB_KEYS = {name: key for name, key in KEYMAP.offers().items() if name != ZOOM.name}
_HAND_KEY = KEYMAP.key(Command.HAND)


def menu(scene: Scene[View]) -> Menu:
    """The choices of whoever is at the keys: on the shared table, or inside a peek."""
    if scene.view.drawn_missions:
        return _keep(scene, moves.among(scene.legal, moves.Keep), 0)
    if scene.peeking:
        return _hand(scene, scene.peeking)
    shared = explaining(_shared(scene), _VERB_KEYS, partial(why_not_verb, scene.view))
    view = scene.view
    if view.master and view.phase in (Phase.TURN, Phase.FLIP) and view.is_dead_end(view.master):
        last = gettext("The Master has no way on, so this creation is the last.")
        return shared._replace(notice=(last, WARNING))
    if view.phase is Phase.TURN and view.is_one_match_away(view.active):
        return shared._replace(notice=(gettext("One more match wins the game."), GOLD))
    return shared


def _shared(scene: Scene[View]) -> Menu:
    view = scene.view
    match view.phase:
        case Phase.TURN:
            return _turn(scene)
        case Phase.FLIP:
            assert view.goal
            prompt = gettext(
                "Find both tablets of {mission}. Flip {number} of {flips}.",
                mission=names_in(scene).of(view.goal),
                number=len(view.face_up) + 1,
                flips=view.flips_allowed,
            )
            return cell_menu(scene, prompt, "flip", next(reversed([_MIDDLE, *view.face_up])))
        case Phase.STEP:
            return step_menu(scene)
        case Phase.TAKE:
            supply = _by_argument(scene, "take")
            prompt = gettext("Take a new mission from the supply.")
            return Menu(prompt, _missions(scene, supply), _first_unruined(view, supply))
        case Phase.CLAIM:
            victims = {int(seat): claim for seat, claim in _by_argument(scene, "claim").items()}
            return Menu(gettext("No marker is spare. Whose will you take?"), _seats(scene, victims))
    return Menu(
        gettext("Look at the missions you drew. Everybody else, look away."), [_peek(scene)]
    )


def _by_argument(scene: Scene[View], verb: str) -> dict[str, Move]:
    return {legal.args[0]: legal for legal in scene.legal if legal.verb == verb}


def _turn(scene: Scene[View]) -> Menu:
    view = scene.view
    goals = _by_argument(scene, "create")
    choices = [
        *_missions(scene, goals),
        *(
            Choice("pass", gettext("Pass"), _VERB_KEYS["pass"], legal, gettext("Make no creation."))
            for legal in moves.among(scene.legal, moves.Pass).values()
        ),
        *_marker_actions(scene),
    ]
    if view.cards_held(view.active):
        choices.append(_peek(scene))
    early = Refusal(why_not_verb(view, "flip"))
    cells = {cell: Choice(cell_id(cell), cell, cell, early, quiet=True) for cell in CELLS}
    if view.fronts:
        fronts = [Choice(cell_id(cell), cell, cell, Command.LOOK) for cell in view.fronts]
        prompt = gettext("Move over the tablets to see each one large.")
        zoom = Menu(prompt, [*fronts, *_missions(scene, goals), _going_on(Command.BACK)])
        detail = gettext("Study the fronts before you choose.")
        choices.append(Choice(ZOOM.name, gettext("Zoom"), KEYMAP.key(ZOOM), zoom, detail))
        for cell in view.fronts:
            cells[cell] = cells[cell]._replace(then=zoom._replace(start=cell_id(cell)))
    choices += cells.values()
    if not goals:
        return Menu(gettext("You have nothing to create, so pass."), choices)
    prompt = (
        gettext("Choose a mission for your second creation.")
        if view.second_creation
        else gettext("Choose a mission to look for.")
    )
    return Menu(prompt, choices, _first_unruined(view, goals))


def _marker_actions(scene: Scene[View]) -> Iterator[Choice]:
    view, costs = scene.view, scene.view.rules.costs

    def action(verb: str, label: str, then: Then, detail: str) -> Choice:
        price = "●" * costs[verb] if costs[verb] <= 3 else f"●{costs[verb]}"
        if all(legal.verb != verb for legal in scene.legal):
            then = Refusal(why_not_verb(view, verb))
        return Choice(verb, f"{label} {price}".strip(), _VERB_KEYS[verb], then, detail)

    detail = ngettext(
        "Spend {count} marker to flip {flips} tablets this time.",
        "Spend {count} markers to flip {flips} tablets this time.",
        costs["boost"],
        flips=view.rules.boosted_flips_of(view.active),
    )
    yield action("boost", gettext("Boost"), move("boost"), detail)
    detail = ngettext(
        "Spend {count} marker to swap a mission with the supply.",
        "Spend {count} markers to swap a mission with the supply.",
        costs["exchange"],
    )
    yield action("exchange", gettext("Exchange"), _exchange(scene), detail)
    if view.rules.showdown:
        detail = ngettext(
            "Spend {count} marker to move the Master to any tablet.",
            "Spend {count} markers to move the Master to any tablet.",
            costs["send"],
        )
        where = cell_menu(
            scene, gettext("Send the Master to which tablet?"), "send", view.master or _MIDDLE
        )
        yield action("send", gettext("Send"), where, detail)


def _first_unruined(view: View, missions: Iterable[Mission]) -> str | None:
    """Where the cursor starts, so that a plain Enter picks no hopeless mission."""
    return next((mission_id(mission) for mission in missions if not view.is_ruined(mission)), None)


def _going_on(command: Command) -> Choice:
    """The choice that lets Space end a look at something, as it ends a pause."""
    return Choice("onward", "", KEYMAP.key(Command.GO_ON), command, quiet=True)


def _peek(scene: Scene[View]) -> Choice:
    seat = scene.to_move or scene.view.active
    held = scene.view.cards_held(seat)
    if seat in scene.viewpoint:
        label = ngettext("Hand: {count} card", "Hand: {count} cards", held)
        detail = gettext("Read your cards, and play one.")
    else:
        label = ngettext("Peek: {count} card", "Peek: {count} cards", held)
        detail = gettext(
            "For {name} alone: see and play your cards while the others look away.",
            name=scene.voice.name(seat),
        )
        label = gettext("Peek") if scene.view.phase is Phase.KEEP else label
    return Choice("hand", label, _HAND_KEY, Command.HAND, detail)


def _missions(scene: Scene[View], leads_to: Mapping[Mission, Then]) -> list[Choice]:
    names = names_in(scene)
    ruined = gettext("This one is ruined: the Master has taken one of its tablets.")
    return [
        Choice(
            mission_id(mission),
            mission_label(mission, scene),
            keys.numbered(index),
            then,
            ruined if scene.view.is_ruined(mission) else "",
            paint=RUINED if scene.view.is_ruined(mission) else names.paint(mission),
        )
        for index, (mission, then) in enumerate(leads_to.items())
    ]


def _seats(scene: Scene[View], leads_to: Mapping[Seat, Then]) -> list[Choice]:
    return [
        Choice(seat_id(seat), scene.voice.name(seat), str(seat), leads_to[seat])
        for seat in sorted(leads_to)
    ]


def _giving_up(scene: Scene[View], leads_to: Mapping[Mission, Then]) -> Menu:
    return Menu(gettext("Give up which of your missions?"), _missions(scene, leads_to))


def _exchange(scene: Scene[View]) -> Menu:
    def theirs(mine: Mission, exchanges: Mapping[moves.Exchange, Move]) -> Menu:
        prompt = gettext("Take which mission for {mission}?", mission=names_in(scene).of(mine))
        return Menu(prompt, _missions(scene, {e.theirs: legal for e, legal in exchanges.items()}))

    by_mine = grouped(moves.among(scene.legal, moves.Exchange), lambda exchange: exchange.mine)
    return _giving_up(scene, {mine: theirs(mine, rest) for mine, rest in by_mine.items()})


def _swap(scene: Scene[View], plays: Mapping[moves.Play, Move]) -> Menu:
    def theirs(mine: Mission, swaps: Mapping[moves.Play, Move]) -> Then:
        prompt = gettext("Take which mission for {mission}?", mission=names_in(scene).of(mine))
        by_seat = {
            seat: Menu(prompt, _missions(scene, {s.theirs: legal for s, legal in rest.items()}))
            for seat, rest in grouped(swaps, lambda swap: scene.view.holder(swap.theirs)).items()
            if seat
        }
        return unless_alone(Menu(gettext("Swap with whom?"), _seats(scene, by_seat)))

    by_mine = grouped(plays, lambda play: play.mine)
    return _giving_up(scene, {mine: theirs(mine, rest) for mine, rest in by_mine.items()})


def _hand(scene: Scene[View], seat: Seat) -> Menu:
    view, names = scene.view, names_in(scene)
    plays = grouped(moves.among(scene.legal, moves.Play), lambda play: play.card)
    cancels = _by_argument(scene, "cancel")

    def use(card: Card) -> Then:
        if view.phase is Phase.ANSWER:
            return cancels.get(card) or Refusal(Message("Only a cancel card can answer."))
        if card not in plays:
            return Refusal(why_not(view, move("play", card)))
        if victims := {play.victim: legal for play, legal in plays[card].items() if play.victim}:
            return unless_alone(Menu(gettext("Steal from whom?"), _seats(scene, victims)))
        return plays[card].get(moves.Play(card)) or _swap(scene, plays[card])

    choices = [
        Choice(
            card_id(card), names.of(card), keys.numbered(index), use(card), names.ability_text(card)
        )
        for index, card in enumerate(view.cards_of_use(seat))
    ]
    choices.append(Choice("hide", gettext("Put the cards down"), _HAND_KEY, Command.HAND))
    choices.append(_going_on(Command.HAND))
    if cancels:
        prompt = gettext("Choose a card to cancel with, or none.")
    elif view.phase is Phase.ANSWER:
        prompt = gettext("You have no card to cancel with now.")
    elif plays:
        prompt = gettext("Choose a card to play, or none.")
    else:
        prompt = gettext("You have no card to play now.")
    return Menu(prompt, choices, "hide")


def _keep(scene: Scene[View], keeps: Mapping[moves.Keep, Move], place: int) -> Menu:
    """The mission to keep is chosen first, and then those to put back, from the top."""

    def then(rest: Mapping[moves.Keep, Move]) -> Then:
        return next(iter(rest.values())) if len(rest) == 1 else _keep(scene, rest, place + 1)

    prompts = [
        gettext("Keep which mission?"),
        gettext("Which goes back on top of the deck?"),
        gettext("Which goes under that?"),
    ]
    by_mission = grouped(keeps, lambda keep: (keep.mission, *keep.put_back)[place])
    leads_to = {mission: then(rest) for mission, rest in by_mission.items()}
    return Menu(prompts[min(place, 2)], _missions(scene, leads_to))
