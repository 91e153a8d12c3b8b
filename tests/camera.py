"""A shell in a real terminal emulator on a screen of its own, to type into and photograph."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

ROOT = Path(__file__).parent.parent
_PATIENCE, _STILL_FOR = 45, 0.4
_EMULATORS = {
    "kitty": "kitty --config NONE -o remember_window_size=no -o initial_window_width={0}c"
    " -o initial_window_height={1}c -o font_size=12 -o cursor_blink_interval=0"
    " -o shell_integration=disabled -o background=#121212",
    "xterm": "xterm -ti vt340 -tn xterm-256color -fa Mono -fs 10 -bg black -fg white"
    " -geometry {0}x{1} -e",
    "konsole": "konsole --hide-menubar --hide-tabbar -p TerminalColumns={0} -p TerminalRows={1} -e",
}


def missing(emulator):
    """The programs that are needed for it, and are not installed."""
    return [name for name in (emulator, "Xvfb", "xdotool", "import") if not shutil.which(name)]


def wait_for(condition, what):
    deadline = time.monotonic() + _PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.1)
    return found


class Window(ExitStack):
    """The shell starts in `folder`, which is also its home."""

    def __init__(self, emulator, size, folder):
        super().__init__()
        self._command = _EMULATORS[emulator].format(*size).split()
        self._folder = Path(folder)
        self._env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "PYTHONPATH": str(ROOT),
            "LC_ALL": "C.UTF-8",
            "LIBGL_ALWAYS_SOFTWARE": "1",
        }

    def __enter__(self):
        try:
            self._open()
        except BaseException:
            self.close()
            raise
        return self

    def _open(self):
        options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
        server = self._start("Xvfb", *options, stdout=subprocess.PIPE)
        self._env["DISPLAY"] = f":{int(server.stdout.readline())}"
        (self._folder / "rc").write_text("PS1='$ '; HISTFILE=; touch ready\n")
        self._start(*self._command, "bash", "--rcfile", "rc", "-i", stdout=subprocess.DEVNULL)
        wait_for((self._folder / "ready").exists, "the shell")
        search = ["xdotool", "search", "--onlyvisible", "--name", "."]
        self._id = wait_for(lambda: self._run(*search, check=False).split(), "the window")[-1]
        # With no window manager, keys go to whatever is under the pointer.
        self._run("xdotool", "mousemove", "--window", self._id, "200", "200")
        self._run("xdotool", "windowfocus", "--sync", self._id)

    def _start(self, *command, stdout):
        process = self.enter_context(
            subprocess.Popen(
                command,
                env=self._env,
                cwd=self._folder,
                stdout=stdout,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        )
        self.callback(_end, process)
        return process

    def _run(self, *command, check=True):
        return subprocess.run(command, env=self._env, capture_output=True, check=check).stdout

    def press(self, key):
        self._run("xdotool", "key", key)

    def enter(self, line):
        self._run("xdotool", "type", "--delay", "2", line + "\n")

    def resize(self, width, height):
        self._run("xdotool", "windowsize", self._id, str(width), str(height))

    def photograph(self, kind="ppm"):
        return self._run("import", "-silent", "-window", self._id, "-depth", "8", f"{kind}:-")


def _end(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)


def at_rest(windows, condition, what):
    """Photographs of the windows, once they meet a condition and have stopped changing."""

    def still():
        photographs = [window.photograph() for window in windows]
        if not condition(*photographs):
            return None
        time.sleep(_STILL_FOR)
        return photographs == [window.photograph() for window in windows] and photographs

    return wait_for(still, what)
