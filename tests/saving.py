"""Games that are saved as they go, and what other programs do to their logs."""

import errno
import os

from core.play.match import Match
from core.storage.listing import Saved, unfinished_games
from core.storage.session import Session
from tests.playing import HANZI, as_text, read


def begun(path, game=HANZI, players=("bot:easy", "bot:normal")):
    session = Session(Match(game, game.new_setup(players)), seed=0)
    session.save_as(path)
    return session


def advance(session, until=10**6):
    while not session.match.over and len(session.match.steps) < until:
        seat = session.match.to_move
        session.play(seat, session.computer(seat).advise().move) if seat else session.roll()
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
