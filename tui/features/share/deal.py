"""How the reader of a page can be dealt the same game."""

from collections.abc import Iterator
from dataclasses import replace

from core.log.headers import CARDS
from core.log.replay import Log
from core.log.writing import header_lines
from core.play.match import AnyMatch
from core.rules import dice
from core.rules.moves import CHANCE
from core.rules.setup import Player
from tui.drawing.markup import Element, element
from tui.language import gettext
from tui.presentation.voice import name_on_offer

_FILE = "deal.log"


def same_deal(log: Log, dealt: int) -> Element:
    """By its seed, or else from the first so many moves. No name is put into a command."""
    needs = gettext("You need hotseat-cards, the Python program that made this page.")
    return element(
        "section.deal",
        element("h2", gettext("Can you do better?")),
        element("p", needs),
        *_steps(log, dealt),
        id="deal",
    )


def _steps(log: Log, dealt: int) -> Iterator[Element]:
    match, seed = log.match, log.seed
    game, people = match.game, match.setup.people or (1,)
    players = tuple(
        Player(name_on_offer(seat)) if seat in people else player
        for seat, player in enumerate(match.setup.players, 1)
    )
    setup, command = replace(match.setup, players=players), ["python3", "-m", game.name]
    if seed is not None and _is_dealt_by(seed, match):
        yield element("p", gettext("This command deals the same cards."))
        command += ["--players", *(one.name if one.level else f'"{one.name}"' for one in players)]
        command += [f"--variant {variant}" for variant in setup.variants]
        command += [*(f"--rule {rule}" for rule in setup.house_rules), f"--seed {seed}"]
        yield element("pre", element("code", " ".join(command)))
    else:
        save = gettext(
            "Save these lines as {file}. The command under them starts from the same first deal.",
            file=_FILE,
        )
        headers = header_lines(game, setup, {CARDS: game.fingerprint} if game.fingerprint else {})
        lines = [*headers, *(step.line() for step in match.steps[:dealt])]
        yield element("p", save)
        yield element("pre", element("code", "".join(f"{line}\n" for line in lines)))
        yield element("pre", element("code", " ".join([*command, "resume", _FILE])))
    yield element("p", gettext("Give a seat your own name, or bot:normal for a computer."))


def _is_dealt_by(seed: int, match: AnyMatch) -> bool:
    """A typed log, or a lesson, may have a seed that gave none of its cards."""
    return all(
        step.move == dice.roll(match.game.chance(match.state_after(made)), seed, made)
        for made, step in enumerate(match.steps.without_effects())
        if step.seat == CHANCE
    )
