"""What a game hands to the command line."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.rules.messages import Message
from tui.kit.stack import Entry
from tui.presentation.presentation import AnyPresentation


class Subcommand(NamedTuple):
    """A command that only one game has."""

    name: str
    help: Message
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], int]
    """Returns the exit status."""


class Program(NamedTuple):
    """One game as a whole program: its presentation, and any screens and commands of its own."""

    presentation: AnyPresentation
    entries: Sequence[Entry] = ()
    """Its own on the start menu."""
    subcommands: Sequence[Subcommand] = ()
