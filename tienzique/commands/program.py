"""Tien Zi Que as `python -m tienzique` runs it."""

from tienzique.commands.score import SCORE
from tienzique.screens.presentation import PRESENTATION
from tui.app.stack import Extra
from tui.app.start_menu import PRACTICE
from tui.commands.program import Program
from tui.plain.practice import practise
from tui.screens.practice import open_practice

PROGRAM = Program(
    PRESENTATION,
    extras=(Extra(*PRACTICE, open_practice, practise),),
    subcommands=(SCORE,),
)
