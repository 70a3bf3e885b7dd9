"""Pipes with deadlines. Windows cannot poll a pipe, so each one gets a thread that may block."""

import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import SimpleQueue
from typing import IO

from .._engine import ERROR_TAIL, MAX_BOT_LINE

if sys.platform != "win32":
    import fcntl
    import termios

# Windows delivers Ctrl-C only between waits, so no wait is longer than this many seconds.
LONGEST_WAIT = 0.1

now = time.perf_counter


def result_by(future: Future[bytes], deadline: float) -> bytes:
    """Wait for a call to end. Raise TimeoutError if the deadline comes first."""
    while not future.done():
        left = deadline - now()
        # If we are late ourselves, as after a pause, the pipe's thread gets time to catch up.
        wait([future], min(abs(left), LONGEST_WAIT))
        if left <= 0 and not future.done():
            raise TimeoutError
    return future.result()


class PipeThread:
    """Makes blocking calls on a pipe, one after another.

    It is a daemon, unlike the threads of an executor, so a pipe that some stray process keeps open
    cannot keep us from exiting.
    """

    def __init__(self, pipe: IO[bytes]) -> None:
        self._calls: SimpleQueue[tuple[Callable[[], bytes], Future[bytes]] | None] = SimpleQueue()
        threading.Thread(target=self._run, args=(pipe,), daemon=True).start()

    def _run(self, pipe: IO[bytes]) -> None:
        with pipe:
            for call, future in iter(self._calls.get, None):
                try:
                    future.set_result(call())
                except OSError:  # Windows has several codes for a pipe that has been closed.
                    future.set_exception(BrokenPipeError())

    def submit(self, call: Callable[[], bytes]) -> Future[bytes]:
        future: Future[bytes] = Future()
        self._calls.put((call, future))
        return future

    def close(self) -> None:
        """Close the pipe, once the calls so far have ended."""
        self._calls.put(None)


class Writer(PipeThread):
    """A bot's standard input."""

    def __init__(self, pipe: IO[bytes]) -> None:
        super().__init__(pipe)
        self._pipe = pipe
        self._last: Future[bytes] | None = None

    def _write_all(self, text: bytes) -> bytes:
        while text:
            text = text[self._pipe.write(text) :]
        return text

    def write(self, text: bytes, deadline: float) -> None:
        """After a TimeoutError the writing goes on in the background."""
        self._last = self.submit(lambda: self._write_all(text))
        result_by(self._last, deadline)

    def has_unread_input(self) -> bool:
        if self._last is not None and not self._last.done():
            return True
        if sys.platform == "win32":
            return False  # Only a full pipe can be noticed there.
        return any(fcntl.ioctl(self._pipe, termios.FIONREAD, bytes(4)))


class LineReader(PipeThread):
    """A bot's standard output. It is read only on demand, so a flood cannot fill our memory."""

    def __init__(self, pipe: IO[bytes]) -> None:
        super().__init__(pipe)
        self._pipe = pipe
        self._reading: Future[bytes] | None = None
        self._last_read = 0.0
        self._buffer = bytearray()
        self._is_overlong = False

    def _read_more(self, deadline: float) -> None:
        if len(self._buffer) == MAX_BOT_LINE:
            self._buffer.clear()
            self._is_overlong = True
        if self._reading is None:
            if self._last_read > deadline:  # One read is allowed after the deadline.
                raise TimeoutError
            room = MAX_BOT_LINE - len(self._buffer)
            self._reading = self.submit(lambda: self._pipe.read(room))
        chunk = result_by(self._reading, deadline)
        if not chunk:
            raise BrokenPipeError
        self._reading = None
        self._last_read = now()
        self._buffer += chunk

    def read_line(self, deadline: float) -> bytes:
        """A line that is too long is read as an empty one."""
        while (end := self._buffer.find(b"\n")) < 0:
            self._read_more(deadline)
        line = b"" if self._is_overlong else bytes(self._buffer[:end])
        del self._buffer[: end + 1]
        self._is_overlong = False
        return line

    def is_mid_line(self) -> bool:
        return self._is_overlong or bool(self._buffer)


class ErrorPipe:
    """A bot's standard error. It is always read, so that the bot never waits to write to it.

    To tell which move some output belongs to, we write a marker into the same pipe when the move
    has arrived. Everything that the bot wrote before its move then comes out before the marker.
    """

    def __init__(self) -> None:
        reading_end, self.writing_end = os.pipe()
        self._marker = os.urandom(16)
        self._parts: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._collect, args=(reading_end,), daemon=True).start()

    def _collect(self, reading_end: int) -> None:
        rest = b""
        while chunk := os.read(reading_end, 1 << 16):
            *parts, rest = (rest + chunk).split(self._marker)
            for part in parts:
                self._parts.put(part[-ERROR_TAIL:])
            rest = rest[-ERROR_TAIL - len(self._marker) :]
        os.close(reading_end)

    def take(self) -> bytes:
        """The end of what has been written since the last call."""
        while True:
            try:
                os.write(self.writing_end, self._marker)
                return self._parts.get()
            except BlockingIOError:  # Node makes its pipes non-blocking, and this one is full.
                time.sleep(0.001)

    def close(self) -> None:
        os.close(self.writing_end)
