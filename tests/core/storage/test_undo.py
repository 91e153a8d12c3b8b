"""What a session lets be undone, and the reason that it gives otherwise."""

import dataclasses

import pytest

from core.rules.messages import Message
from core.rules.moves import CHANCE
from core.storage.session import CannotUndo, Session
from tests.playing import FIXTURES, HANZI, TIENZIQUE, hanzi, read
from tests.saving import is_whole


def played(session, lines):
    """Make moves parted by `;`. One in brackets was forced."""
    for line in filter(None, lines.split("; ")):
        seat, text = line.strip("()").split(maxsplit=1)
        move = session.match.game.notation.parse(text)
        session.play(int(seat), move, chosen=not line.startswith("("))
    return session


def refusal(session):
    steps = list(session.match.steps)
    with pytest.raises(CannotUndo) as refused:
        session.undo()
    assert list(session.match.steps) == steps
    opening, _, reason = str(refused.value).partition(". ")
    assert opening == "That can't be undone"
    return reason


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("", "No move has been made since this game was opened."),
        ("1 create 母; 1 flip a1", "A new card has been seen since."),
        ("1 create 母; (1 flip a1)", "A new card has been seen since."),
        ("(1 create 母)", "Nobody has made a choice since this game was opened."),
    ],
)
def test_an_undo_is_refused_with_its_reason(lines, reason):
    assert refusal(played(Session(hanzi()), lines)) == reason


def stored(name, game):
    return read((FIXTURES / name).read_bytes(), game).match


def test_a_game_that_does_not_say_what_reveals_a_card_has_no_undo():
    match = hanzi(game=dataclasses.replace(HANZI, reveals=None))
    assert refusal(played(Session(match), "1 create 母")) == "A new card has been seen since."


@pytest.mark.parametrize(
    ("then", "reason"),
    [
        ("an answer", "Another player has moved since."),
        ("a shuffle", "A new card has been seen since."),
        ("the end", "The game is over."),
    ],
)
def test_what_follows_a_choice_stops_its_undo_though_no_effect_reveals_a_card(then, reason):
    whole = stored("tienzique.log", dataclasses.replace(TIENZIQUE, reveals=lambda effect: False))
    seats = [step.seat for step in whole.steps]
    start = {"an answer": 2, "a shuffle": seats.index(CHANCE, 1) - 1, "the end": len(seats) - 1}[
        then
    ]
    session = Session(whole.first(start))
    session.play(whole.steps[start].seat, whole.steps[start].move)
    for step in whole.steps[start + 1 : start + 2]:
        session.play(step.seat, step.move, chosen=False)
    assert refusal(session) == reason


def with_a_marker():
    """Seat 1 can boost and then create, and neither shows a card."""
    return Session(stored("hanzi-two.log", HANZI).first(10))


def test_undo_goes_back_one_choice_at_a_time_and_so_does_the_log(tmp_path):
    session = with_a_marker()
    session.save_as(path := tmp_path / "a.log")
    before = path.read_bytes()
    assert played(session, "1 boost; 1 create 告").last_choice == 11
    session.undo()
    assert (len(session.match.steps), session.last_choice) == (11, 10) and is_whole(path, session)
    played(session, "(1 create 告)").undo()
    assert session.last_choice is None and path.read_bytes() == before


def test_a_seal_holds_the_moves_before_it_and_not_those_after():
    session = played(with_a_marker(), "1 boost")
    session.seal(Message("The curtain is up."))
    played(session, "1 create 告").undo()
    assert refusal(session) == "The curtain is up."
