"""A bot as a child process. The library calls these methods: see bots/channel.h for each one."""

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from typing import IO, NamedTuple, cast

from .commands import Command, as_bytes
from .pipes import ErrorPipe, LineReader, Writer, now

# Windows ends a process that has crashed with an exception code in this range.
WINDOWS_CRASHES = range(0xC0000000, 0xD0000000)

# A bot gets a process group of its own. Ctrl-C then reaches only us, and we can kill all that the
# bot has started.
if sys.platform == "win32":
    OWN_GROUP = subprocess.CREATE_NEW_PROCESS_GROUP

    def kill_group(child: subprocess.Popen[bytes]) -> None:
        if child.poll() is None:
            command = ["taskkill", "/F", "/T", "/PID", str(child.pid)]
            subprocess.run(command, capture_output=True, check=False)
            child.kill()

else:
    OWN_GROUP = 0

    def kill_group(child: subprocess.Popen[bytes]) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)


def describe_exit(status: int) -> str:
    if status < 0:
        return f"crashed ({signal.strsignal(-status)})"
    if status in WINDOWS_CRASHES:
        return f"crashed (Windows error {status:#x})"
    return f"exited with status {status}"


class Running(NamedTuple):
    child: subprocess.Popen[bytes]
    writer: Writer
    reader: LineReader


class Process:
    """One bot's process. It can be restarted after `stop`. Call `close` at the end."""

    now = staticmethod(now)

    def __init__(self, command: Command, environment: Mapping[str, str]) -> None:
        self._command = command
        # In a contest, Python's files and pipes are UTF-8. This makes them so on Windows too.
        self._environment = {**os.environ, "PYTHONUTF8": "1", **environment}
        self._errors = ErrorPipe()
        self._running: Running | None = None
        self._start_failure = ""
        self._deadline = 0.0

    def start(self) -> None:
        try:
            child = subprocess.Popen(
                self._command.words,
                cwd=self._command.folder,
                env=self._environment,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors.writing_end,
                start_new_session=True,
                creationflags=OWN_GROUP,
            )
        except OSError as error:
            self._start_failure = f"{self._command.words[0]}: {error.strerror}"
            return
        pipes = Writer(cast("IO[bytes]", child.stdin)), LineReader(cast("IO[bytes]", child.stdout))
        self._running = Running(child, *pipes)

    def _require_running(self) -> Running:
        if self._running is None:
            raise BrokenPipeError
        return self._running

    def send(self, text: bytes, seconds: float) -> None:
        self._deadline = now() + seconds
        self._require_running().writer.write(text, self._deadline)

    def read_line(self) -> bytes:
        return self._require_running().reader.read_line(self._deadline)

    def is_mid_line(self) -> bool:
        return self._require_running().reader.is_mid_line()

    def has_unread_input(self) -> bool:
        return self._require_running().writer.has_unread_input()

    def close_input(self, seconds: float) -> None:
        self._deadline = now() + seconds
        self._require_running().writer.close()

    def take_errors(self) -> bytes:
        return self._errors.take()

    def stop(self, seconds: float) -> tuple[bool, bytes]:
        """Return whether it had started, and how it ended. That is empty if it had to be killed."""
        if self._running is None:
            return False, as_bytes(self._start_failure)
        child, writer, reader = self._running
        writer.close()
        ending = ""
        with contextlib.suppress(subprocess.TimeoutExpired):
            ending = describe_exit(child.wait(seconds))
        kill_group(child)
        child.wait()
        reader.close()
        self._running = None
        return True, as_bytes(ending)

    def close(self) -> None:
        self.stop(0)
        self._errors.close()
