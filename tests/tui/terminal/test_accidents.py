"""Whole games through real curses, with every accident of input and saving mixed in."""

import itertools
import os
import signal

import pytest

from tests.playing import read
from tests.saving import edit_in_place, replace
from tests.sitting import HANZI, TIENZIQUE, at_table, command, new_match, played_out, run
from tui.input import keys

pytest.importorskip("termios", reason="pseudo-terminals are for Unix")
from tests.terminals import SEQUENCES, Terminal, pasted, pressed, released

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


def mishaps(folder):
    """Each changes the log, and leaves behind the text that must outlive it, by its file."""

    def write(how, change):
        return lambda log: how(log, text := change(log.read_bytes())) or {log: text}

    return [
        write(replace, lambda text: text.replace(b"player: Ann", b"player: Annabel")),
        write(edit_in_place, lambda text: text.replace(b"player: Annabel", b"player: A")),
        write(edit_in_place, lambda text: b"```\n" + text + b"```"),
        write(replace, lambda text: b"a shopping list\n"),
        lambda log: log.unlink() or {},
        write(replace, lambda text: b"".join(text.splitlines(keepends=True)[:-2])),
        write(edit_in_place, lambda text: text[:-3]),
        lambda log: log.rename(folder / "renamed.log") and {},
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
    waiting, theirs, turns = mishaps(tmp_path), {}, itertools.count()
    changed_at = 0

    def whole_log():
        for log in sorted(tmp_path.glob("*.log")):
            lines = log.read_text(encoding="utf-8").splitlines(keepends=True)
            if [line for line in lines if line[0] in "*12"] == [f"{x}\n" for x in twin.lines]:
                return log
        return None

    def board(text):
        """Only the real table has a log: news of it below, and a series at the end."""
        return ["" if "this month" in row else row for row in text.split("\n")[:16]]

    with Terminal(command(name, "--players", "Ann", "Bo", *flags)) as terminal:
        terminal.shows("q quit")

        def catch_up():
            nonlocal changed_at
            turn = next(turns)
            spelling = {**SEQUENCES, **(OTHER_SPELLINGS if turn % 2 else {})}
            terminal.send(*(spelling.get(key, key) for key in twin.pressed))
            twin.pressed.clear()
            terminal.until(lambda: board(terminal.text) == board(twin.text) and whole_log())
            if waiting and len(twin.lines) >= changed_at + 6:
                changed_at, log = len(twin.lines), whole_log()
                assert log.read_bytes().startswith(theirs.pop(log, b""))
                theirs.update(waiting.pop(0)(log))
                terminal.process.send_signal(signal.SIGSTOP)
                terminal.process.send_signal(signal.SIGCONT)
            if turn % 3 == 0:
                terminal.send(*strays(twin))

        # After a mishap no log is whole until the next move, so only moves are waited for.
        def each():
            if len(twin.lines) > changed_at:
                catch_up()

        twin.follow(game.steps, each).go_on()
        catch_up()
        series = "Ann 1, Bo 0" if game.outcome().winners == (1,) else "Bo 1, Ann 0"
        assert terminal.shows(f"{series} this month.").shows("Rematch").send("q").exit_status() == 0
        assert f"replay {tmp_path / 'renamed.log'}".encode() in terminal.raw
    assert not waiting and sorted(map(os.path.basename, theirs)) == ["a-2.log", "a.log"]
    assert all(log.read_bytes() == text for log, text in theirs.items())
    assert (
        read((tmp_path / "renamed.log").read_bytes(), presentation.game).match.steps == game.steps
    )
    assert "no unfinished game" in run(name, "resume", "--plain").stderr
