"""Whole games through real curses, with every accident of input and saving mixed in."""

import itertools
import json
import signal
import time

import pytest

from tests.playing import read
from tests.saving import edit_in_place, filed, replace
from tests.sitting import HANZI, TIENZIQUE, at_table, command, new_match, played_out, run
from tui.features.table.hotseat import Stage
from tui.presentation.keymap import Command
from tui.terminal import keys

pytest.importorskip("termios", reason="pseudo-terminals are for Unix")
from tests.terminals import Terminal, pasted, pressed, released

OTHER_SPELLINGS = {keys.ENTER: "\x1bOM", keys.UP: "\x1b[M`!!", keys.DOWN: "\x1b[<65;1;1M"}
"""The keypad, and the wheel in both its forms."""


def strays(sitter):
    """All that must do nothing, with the mouse over each thing that can be clicked."""
    spots = [(rect.x + 1, rect.y + 1) for rect in sitter.app.canvas.spots.values()]
    return [
        pasted("see you at 7 or 8? 1 more\r2 u q"),
        "\x0c\x0b\x13\x1b1\x1b \x1b\r\x1b[1;5A\x1b[15~\x1b[I\x1b]11;rgb:1/2/3\x1b\\",
        *(pressed(80, 1) + released(*spot) + released(*spot) for spot in spots),
        "\x1b[M !!\x1b[M#!!",
    ]


def mishaps():
    """Each changes the log, and leaves behind the text that must outlive it, by its file."""

    def write(how, change):
        return lambda log: how(log, text := change(log.read_bytes())) or {log: text}

    return [
        write(replace, lambda text: text.replace(b"player: Ann", b"player: Annabel")),
        write(edit_in_place, lambda text: b"```\n" + text + b"```"),
        write(replace, lambda text: b"a shopping list\n"),
        lambda log: log.unlink() or {},
        lambda log: replace(log, log.read_bytes()) or {},
        write(replace, lambda text: b"".join(text.splitlines(keepends=True)[:-2])),
        write(edit_in_place, lambda text: text[:-3]),
    ]


@pytest.mark.parametrize(
    "presentation",
    [HANZI, pytest.param(TIENZIQUE, marks=pytest.mark.slow)],
    ids=["hanzi", "tienzique"],
)
def test_a_whole_game_comes_through_every_accident_with_its_log_whole(presentation, tmp_path):
    game, name = played_out(presentation, "Ann Bo"), presentation.game.name
    twin = at_table(new_match(presentation, "Ann Bo"), seed=1)
    flags = ["--seed", 1, "--log", tmp_path / "a.log", "--no-motion"]
    waiting, theirs, turns, spellings = mishaps(), {}, itertools.count(), itertools.count()
    changed_at, final = 0, tmp_path / "final.log"
    unreadable = filed("elsewhere.json", '["/a.log"', presentation.game)

    def whole_log():
        for log in sorted(tmp_path.glob("*.log")):
            lines = log.read_text(encoding="utf-8").splitlines(keepends=True)
            if [line for line in lines if line[0] in "*12"] == [f"{x}\n" for x in twin.lines]:
                return log
        return None

    def board(text):
        """Only the real table has a log: news of it below, and a series at the end."""
        return ["" if "this month" in row else row for row in text.split("\n")[:14]]

    def is_level():
        return board(terminal.text) == board(twin.text)

    def is_dropped(keys, why):
        terminal.press(keys).shows(why).until(is_level)
        time.sleep(0.15)  # or the next key would be the tail of a paste

    def relay(key):
        spelling = OTHER_SPELLINGS.get(key, key) if next(spellings) % 3 else key
        terminal.press_for(twin, spelling)

    def catch_up():
        nonlocal changed_at
        turn = next(turns)
        terminal.until(lambda: is_level() and whole_log())
        if waiting and len(twin.lines) >= changed_at + 6:
            changed_at = len(twin.lines)
            theirs.update(waiting.pop(0)(whole_log()))
            terminal.process.send_signal(signal.SIGSTOP)
            terminal.process.send_signal(signal.SIGCONT)
        elif not waiting and not final.exists():
            terminal.press(presentation.keymap.key(Command.SAVE))
            terminal.shows("Save to").press(f"{final}\r").until(final.exists)
            terminal.press("?").shows("Rulings").press("?").until(is_level)
        if turn % 3 == 0:
            terminal.press("".join(strays(twin)))
        if turn % 11 == 0:
            is_dropped("555 1234\r", "as a paste does")
        if turn % 7 == 0 and twin.stage is Stage.CURTAIN:
            terminal.at_the_curtain()
            is_dropped("\x1b[C\r", "by itself")
        if turn % 7 == 0 and twin.stage is Stage.CHOICE and not twin.screen.hotseat.looking:
            is_dropped("h1", "by itself")

    # After a mishap no log is whole until the next move, so only moves are waited for.
    def each():
        if len(twin.lines) > changed_at:
            catch_up()

    with Terminal(command(name, "--players", "Ann", "Bo", *flags)) as terminal:
        terminal.shows("elsewhere.broken")
        twin.relay = relay
        twin.follow(game.steps, each).go_on()
        terminal.until(lambda: is_level() and whole_log())
        series = "Ann 1, Bo 0" if game.outcome().winners == (1,) else "Bo 1, Ann 0"
        assert (
            terminal.shows(f"Wins this month: {series}.").shows("Rematch").send("q").exit_status()
            == 0
        )
        assert f"replay {final}".encode() in terminal.raw
    assert not waiting
    assert [log.name for log in theirs] == ["a.log", *(f"a-{n}.log" for n in range(2, 6))]
    assert all(log.read_bytes() == text for log, text in theirs.items())
    assert read(final.read_bytes(), presentation.game).match.steps == game.steps
    assert unreadable.with_suffix(".broken").read_text() == '["/a.log"'
    assert "no unfinished game" in run(name, "resume", "--plain").stderr
    assert json.loads(run(name, "stats", "--json").stdout)["games"] == 1
