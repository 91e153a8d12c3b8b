"""A command in a process of its own, forked from one that has already imported the games.

Importing is most of what a short command does. Whatever depends on how Python starts needs a
real start instead.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

CAN_FORK = sys.platform == "linux"
_STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}


def run_forked(command, stdin, cwd):
    """As `subprocess.run` would run `python -m GAME ...`."""
    context = multiprocessing.get_context("forkserver")
    programs = [f"{game}.commands.program" for game in ("hanzi", "tienzique")]
    context.set_forkserver_preload([__name__, "tui.commands.main", *programs])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "stdin").write_bytes(stdin)
        process = context.Process(target=_run, args=(command[2:], folder, cwd, dict(os.environ)))
        process.start()
        process.join(120)
        process.kill()
        said = (Path(folder, stream).read_bytes() for stream in ("stdout", "stderr"))
        return subprocess.CompletedProcess(command, process.exitcode, *said)


def _run(arguments, folder, cwd, environment):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd)
    for number, (name, mode) in enumerate(_STREAMS.items()):
        with open(Path(folder, name), mode) as file:
            os.dup2(file.fileno(), number)
        setattr(sys, name, open(number, mode, closefd=False))  # noqa: SIM115
    sys.argv = arguments
    runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)
