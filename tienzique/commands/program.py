"""Tien Zi Que as `python -m tienzique` runs it."""

from tienzique.commands.score import SCORE
from tienzique.screens.presentation import PRESENTATION
from tui.commands.program import Program
from tui.features.practice import PRACTICE

PROGRAM = Program(PRESENTATION, entries=(PRACTICE,), subcommands=(SCORE,))
