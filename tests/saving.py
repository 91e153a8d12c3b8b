"""Games that are saved as they go, and what other programs do to their logs."""

import errno
import os

from core.play.computer import Computer
from core.play.match import Match
from core.record import Logged
from core.storage import saves
from core.storage.listing import Saved, summaries, unfinished_games
from core.storage.session import Session
from tests.playing import FIXTURES, HANZI, as_text, read


def begun(path, game=HANZI, players=("bot:easy", "bot:normal")):
    session = Session(Match(game, game.new_setup(players)), seed=0)
    session.save_as(path)
    return session


def advance(session, until=10**6):
    """People play as `normal` does, since at random a game takes thousands of moves."""
    match = session.match
    people = {seat: Computer(match, seat, session.seed, "normal") for seat in match.setup.people}
    while not match.over and len(match.steps) < until:
        if seat := match.to_move:
            session.play(seat, (people.get(seat) or session.computer(seat)).advise().move)
        else:
            session.roll()
    return session


def full(file):
    raise OSError(errno.ENOSPC, "No space left on device")


def resumed(path, game=HANZI):
    notices = []
    return Session.resume(game, str(path), as_text(notices)), notices


def is_whole(path, session):
    return read(path.read_bytes(), session.match.game).match.steps == session.match.steps


def to_resume(game=HANZI):
    return [found.path for found in unfinished_games(game) if isinstance(found, Saved)]


def replace(path, content):
    """As `sed -i`, most editors and sync tools do."""
    draft = path.with_suffix(".draft")
    draft.write_bytes(content)
    os.replace(draft, path)


def edit_in_place(path, content):
    path.write_bytes(content)


def filed(name, text, game=HANZI):
    """Put a log among the saved games."""
    path = saves.folder(game) / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def logs_of(game=HANZI):
    return [found for found in summaries(game) if isinstance(found, Logged)]


def retold(name, *players, date=None, **headers):
    """A stored game with other names and headers. An empty date leaves it out."""
    names, lines = iter(players), []
    for line in (FIXTURES / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("player:") and players:
            line = f"player: {next(names)}"
        elif line.startswith("date:") and date is not None:
            line = f"date: {date}" if date else "# no date"
        lines.append(line)
    lines[1:1] = [f"{key}: {value}" for key, value in headers.items()]
    return "\n".join(lines) + "\n"
