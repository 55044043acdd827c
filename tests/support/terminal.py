"""Running the command on a pseudo-terminal, and reading its screen as a person would."""

import os
import shlex
import sys
import time

import pexpect
import pyte

ENTER, TAB, ESCAPE, BACKSPACE = "\r", "\t", "\x1b", "\x7f"
UP, DOWN, RIGHT, LEFT, HOME, END = (f"\x1b[{letter}" for letter in "ABCDHF")
PAGE_UP, PAGE_DOWN = "\x1b[5~", "\x1b[6~"
CTRL_C, CTRL_D, CTRL_U, CTRL_Y = "\x03", "\x04", "\x15", "\x19"

PATIENCE = 60


class Terminal:
    """`with Terminal("record 1", db) as terminal:`. Every wait is on what the screen shows.

    `raw` is all that the program has written, escape codes included.
    """

    def __init__(self, command, db, rows=24, columns=80, program=None, env=None):
        self._screen = pyte.Screen(columns, rows)
        self._stream = pyte.Stream(self._screen)
        self.raw = ""
        name, *words = [*(program or [sys.executable, "-m", "amberlog.cli"]), *shlex.split(command)]
        settings = {"AMBERLOG_DB": str(db), "TERM": "xterm-256color", "PYTHONUTF8": "1"}
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("LINES", "COLUMNS", "NO_COLOR")
        }
        self.child = pexpect.spawn(
            name,
            words,
            env=inherited | settings | (env or {}),
            dimensions=(rows, columns),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.child.close(force=True)

    @property
    def lines(self):
        return [line.rstrip() for line in self._screen.display]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def cursor_line(self):
        """The line that the cursor is on: at the prompt, the step's number and what is typed."""
        return self.lines[self._screen.cursor.y]

    def send(self, keys):
        self.child.send(keys)
        return self

    def enter(self, line):
        return self.send(line + ENTER)

    def _read(self, seconds):
        """False once the program has ended."""
        try:
            data = self.child.read_nonblocking(65536, seconds)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True

    def until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not (self._is_drawn() and condition()):
            alive = self._read(0.2) and time.monotonic() < deadline
            assert alive or condition(), f"Waited in vain for {what}:\n{self.text}"
            if not alive:
                break
        return self

    def _is_drawn(self):
        """prompt_toolkit turns line wrapping off and hides the cursor while it draws a frame."""
        return not self._screen.cursor.hidden or self.raw.endswith("\x1b[0m")

    def wait(self, *texts):
        """Until all of `texts` are on the screen. A line break counts as a space."""

        def shown():
            flat = " ".join(self.text.split())
            return all(" ".join(text.split()) in flat for text in texts)

        return self.until(shown, texts)

    def wait_line(self, line):
        return self.until(lambda: self.cursor_line == line, f"the line {line!r}")

    def time_line(self, typed, next_prompt):
        """The seconds from Enter until the frame that shows `next_prompt`, such as `13>`, is out.

        The clock stops when the bytes arrive, so the time that this emulator takes is left out.
        """
        self.send(typed).until(lambda: self.cursor_line.endswith(typed), typed)
        arrived = []
        read = self.child.read_nonblocking

        def timed(*arguments):
            data = read(*arguments)
            arrived.append(time.perf_counter())
            return data

        self.child.read_nonblocking = timed
        began = time.perf_counter()
        self.send(ENTER).wait_line(next_prompt)
        del self.child.read_nonblocking
        return arrived[-1] - began

    def resize(self, rows, columns):
        self._screen.resize(rows, columns)
        self._screen.ensure_vbounds()
        self.child.setwinsize(rows, columns)
        return self

    def finish(self):
        """Wait for the program to end, and give its exit code."""
        deadline = time.monotonic() + PATIENCE
        while self._read(0.2):
            assert time.monotonic() < deadline, f"The program did not end:\n{self.text}"
        self.child.wait()
        return self.child.exitstatus
