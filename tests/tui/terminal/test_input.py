"""What real terminals send, each sent to the real program."""

import shlex
import signal

import pytest

from tests.sitting import TIENZIQUE, at_table, command, new_match

termios = pytest.importorskip("termios", reason="pseudo-terminals are for Unix")
from tests.terminals import Terminal, pasted, pressed, released  # noqa: E402

GAME = command("tienzique", "--players", "Ann", "Bo", "--seed", 1, "--no-motion")
CURTAIN = "Pass the keyboard to Ann"
CHAT = "see you at 7 or 8, 1 more game 2 go\r 3 4"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "a.log"


def last_move(log):
    return log.read_text().splitlines()[-1]


def twin(size=(80, 24)):
    """The same game without a terminal, with Ann's hand up."""
    return at_table(new_match(TIENZIQUE, "Ann Bo"), seed=1, size=size).press("Space")


def card(place, size=(80, 24)):
    """Where a card of the hand is, as a mouse report counts, and the move that discards it."""
    sitter = twin(size)
    spot = sitter.app.canvas.spots[f"hand {place}"]
    return (spot.x + 2, spot.y + 2), f"1 discard {sitter.match.state.hands[1][place]}"


def hand_up(terminal):
    """By words that the curtain doesn't have, or Ctrl-Z could flush the Space unread."""
    terminal.at_the_curtain().press("Space").shows("Choose a card to discard").shows("i hint")
    return terminal.shows("q quit").shows("Dragon")


def heard(terminal):
    """Wait until all that was sent has been acted on."""
    terminal.press("?").shows("Rulings").send("?")
    return terminal.until(lambda: "Rulings" not in terminal.text and "q quit" in terminal.text)


def test_what_is_no_plain_key_neither_lifts_the_curtain_nor_makes_a_move(log):
    spot, _ = card(0)
    strays = [
        pasted(CHAT),
        "\x0b",
        "\x0c",
        "\x1b1",
        "\x1b ",
        "\xa0",
        "\x1b[1;5 q",
        "\x1b]0;1 2\x07",
    ]
    with Terminal([*GAME, "--log", log], term="xterm-256color") as terminal:
        assert b"\x1b[?2004h" in terminal.shows(CURTAIN).raw
        terminal.at_the_curtain()
        assert CURTAIN in heard(terminal.send(*strays)).text and "* deck" in last_move(log)
        heard(hand_up(terminal).send(*strays, pressed(1, 2), released(*spot), released(*spot)))
        assert last_move(log) == "1 draw" and "▲" not in terminal.text


@pytest.mark.parametrize("term", ["linux", "xterm-256color"])
def test_a_paste_that_the_terminal_does_not_mark_does_nothing_and_says_so(term, log):
    with Terminal([*GAME, "--log", log], term=term) as terminal:
        assert CURTAIN in terminal.at_the_curtain().send("555 1234\r").shows("as a paste").text
        assert "* deck" in last_move(log)
        hand_up(terminal).send("555 1234\r").shows("as a paste")
        assert last_move(log) == "1 draw"


def test_a_space_that_comes_with_a_discard_leaves_the_curtain_down(log):
    with Terminal([*GAME, "--log", log]) as terminal:
        hand_up(terminal).press("1").shows("Discard red 1").send("\r ").shows("was ignored").shows(
            "Pass the keyboard to Bo"
        )
        assert last_move(log) == card(0)[1]


def test_ctrl_l_paints_the_screen_afresh():
    with Terminal(GAME) as terminal:
        before = heard(terminal.shows(CURTAIN)).shows(CURTAIN).text
        terminal.screen.draw("a message from another program")
        terminal.send("\x0c").until(lambda: terminal.text == before)


@pytest.mark.parametrize("one", ["\x131", "\x1bOq"], ids=["after Ctrl-S", "on the keypad"])
def test_a_1_names_a_card_and_the_screen_shows_it(one, log):
    with Terminal([*GAME, "--log", log]) as terminal:
        hand_up(terminal).send(one).shows("Discard red 1").send("Enter").shows(
            "Pass the keyboard to Bo"
        )
        assert last_move(log) == card(0)[1]


def test_end_as_rxvt_sends_it_and_esc():
    with Terminal(GAME) as terminal:
        terminal.shows(CURTAIN).send("?", "Right").shows("more").send("\x1b[8~")
        terminal.until(lambda: "↓ more" not in terminal.text).send("Esc").shows(CURTAIN)


def old_style(x, y):
    return b"".join(b"\x1b[M" + bytes([32 + button, 32 + x, 32 + y]) for button in (0, 3))


def in_one_read(x, y):
    return (pressed(x, y) + released(x, y)).encode()


@pytest.mark.parametrize(
    ("term", "size", "click", "beyond"),
    [
        ("xterm-256color", (80, 24), in_one_read, 0),
        ("xterm-256color", (80, 24), old_style, 0),
        ("xterm-256color", (220, 40), old_style, 95),
        ("tmux-256color", (520, 24), in_one_read, 223),
    ],
)
def test_the_mouse_plays_the_card_that_was_clicked(term, size, click, beyond, log):
    spot, move = card(5, size)
    assert spot[0] > beyond
    with Terminal([*GAME, "--log", log], size, term) as terminal:
        hand_up(terminal).write(click(*spot)).shows("▲ Enter").send("Enter").shows(
            "Pass the keyboard to Bo"
        )
        assert last_move(log) == move and b"\x1b[?1006h" in terminal.raw


def test_the_mouse_is_given_back_at_once_when_it_is_turned_off_and_never_taken_again():
    with Terminal(command("tienzique"), term="xterm-256color") as terminal:
        terminal.shows("8 Settings").send("8").shows("Mouse")
        spot = terminal.place_of("Mouse")
        terminal.send(pressed(*spot), released(*spot)).until(lambda: b"?1000l" in terminal.raw)
    with Terminal(GAME, term="xterm-256color") as terminal:
        assert b"1000h" not in terminal.shows(CURTAIN).raw


@pytest.mark.parametrize("wrapped", [pasted, str], ids=["marked", "unmarked"])
def test_3000_characters_pasted_into_a_field_are_one_frame(wrapped):
    with Terminal(GAME) as terminal:
        terminal.shows(CURTAIN).send(":").shows("Move: _").shows("Esc back")
        drawn = len(terminal.raw)
        terminal.send(wrapped("0123456789" * 300)).shows("89_")
        assert terminal.raw[drawn:].count(b"_") == 1


SHELL = ["bash", "--norc", "-i"]
SHELL_ENV = {"PS1": "shell> ", "HISTFILE": ""}


def test_ctrl_z_leaves_no_hand_where_there_is_no_second_screen_and_fg_brings_all_back():
    with Terminal(SHELL, term="linux", env=SHELL_ENV) as terminal:
        terminal.shows("shell>").send(shlex.join(GAME), "Enter")
        hand_up(terminal)
        terminal.send("\x1a").shows("Stopped").shows("shell>")
        left = terminal.raw[terminal.raw.rindex(b"quit") :]
        assert "Dragon" not in terminal.text and "Bo  " not in terminal.text
        assert b"?1000l" in left and b"?2004l" in left
        drawn = len(terminal.raw)
        terminal.send("fg", "Enter").shows("q quit").send("\x131").shows("Discard red 1")
        assert b"?1000h" in terminal.raw[drawn:] and b"?2004h" in terminal.raw[drawn:]


PLAIN = [*GAME, "--plain"]


@pytest.mark.parametrize("game", [GAME, PLAIN], ids=["table", "plain"])
def test_a_stopped_game_can_be_killed(game, tmp_path):
    game = [*game, "--log", str(tmp_path / "a.log")]
    with Terminal(SHELL, env=SHELL_ENV) as terminal:
        # Python hears a signal that comes in the instant before a read only once that has ended.
        terminal.shows("shell>").send(shlex.join(game), "Enter").at_the_curtain().send("\x1a")
        terminal.shows("Stopped").send("kill %1", "Enter").shows("To go on with it")


def plain_hand_up(terminal):
    return terminal.at_the_curtain().send("Enter").shows("Ann holds").shows("Ann>")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGQUIT, signal.SIGINT])
def test_plain_mode_never_freezes_and_clears_a_hand_when_a_signal_ends_it(ending):
    with Terminal(PLAIN, size=(100, 60)) as terminal:
        assert not plain_hand_up(terminal).modes()[0] & termios.IXON
        terminal.process.send_signal(ending)
        assert terminal.exit_status() == 128 + ending
        assert "holds" not in terminal.text and "The game is saved" in terminal.text
        assert terminal.modes() == terminal.modes_before


def test_plain_mode_clears_a_hand_on_ctrl_z():
    with Terminal(SHELL, size=(100, 60), env=SHELL_ENV) as terminal:
        plain_hand_up(terminal.shows("shell>").send(shlex.join(PLAIN), "Enter"))
        assert "holds" not in terminal.send("\x1a").shows("Stopped").text
        terminal.send("fg", "Enter").shows("Type hand").send("hand", "Enter").shows("Ann holds")


@pytest.mark.parametrize(
    "paste", ["how many?\r3\r\r1\r", "1\r\r", "1\rsee you", "1\r" * 3000], ids=range(4)
)
def test_plain_mode_plays_nothing_of_lines_that_come_together(paste, log):
    with Terminal([*PLAIN, "--log", log], size=(100, 60)) as terminal:
        plain_hand_up(terminal).send(paste).shows("come together are ignored")
        assert terminal.send("quit\r").exit_status() == 0 and last_move(log) == "1 draw"


@pytest.mark.parametrize("paste", ["\r1\r\r", "\r555 1234"])
def test_in_plain_mode_a_paste_that_starts_with_a_blank_line_lifts_no_curtain(paste):
    with Terminal(PLAIN, size=(100, 60)) as terminal:
        terminal.at_the_curtain().send(paste).shows("come together are ignored")
        assert b"holds" not in terminal.raw
        terminal.send("Enter").shows("Ann holds")


@pytest.mark.parametrize("pipe", ["|", "2>&1 |"])
def test_plain_mode_clears_a_hand_that_reached_the_screen_through_a_pipe(pipe, tmp_path):
    line = f"{shlex.join(PLAIN)} {pipe} tee {shlex.quote(str(tmp_path / 'out'))}"
    with Terminal(["sh", "-c", line], size=(100, 60)) as terminal:
        assert "holds" not in plain_hand_up(terminal).send("r1\r").shows("keyboard to Bo").text
        assert b"\x1b[3J" in terminal.raw and "\x1b" not in (tmp_path / "out").read_text()


def test_in_plain_mode_backspace_takes_a_whole_character(log):
    with Terminal(command("tienzique", "--plain", "--log", log), size=(100, 60)) as terminal:
        for prompt, line in [
            ("Leave the program", "1"),
            ("Change rules", "4"),
            ("Type a name", "小朋\x7f明"),
            ("Seat 1: 小明", ""),
        ]:
            terminal.shows(prompt).send(line, "Enter")
        assert terminal.shows("小明 draws").send("quit\r").exit_status() == 0
        assert "player: 小明\n" in log.read_text() and terminal.modes() == terminal.modes_before
