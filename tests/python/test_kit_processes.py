"""The kit leaves no process of a bot behind."""

import os
import signal
import socket
import subprocess
import sys

import pytest
from kit import KIT, PATIENCE, PATIENT

# The bot and a child of its own each hold a connection, which closes only when they are gone.
HOLD = (
    "import socket, time; held = socket.create_connection(('127.0.0.1', {port})); time.sleep(600)"
)
HANG = "import subprocess; subprocess.Popen([sys.executable, '-c', {hold!r}]); exec({hold!r})"

WINDOWS = sys.platform == "win32"


@pytest.mark.skipif("WINEPREFIX" in os.environ and WINDOWS, reason="Wine cannot send Ctrl-Break")
@pytest.mark.parametrize(
    "name", ["CTRL_BREAK_EVENT"] if WINDOWS else ["SIGINT", "SIGTERM", "SIGHUP"]
)
def test_an_interrupt_stops_a_hanging_bot_and_its_children(kit, name):
    # A shell's background job ignores SIGINT, and nohup ignores SIGHUP. The kit would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if not WINDOWS:
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(PATIENCE)
        bot = kit.bot(HANG.format(hold=HOLD.format(port=server.getsockname()[1])))
        run = subprocess.Popen(
            [*KIT, "run", bot, "computer:1", *map(str, PATIENT)],
            cwd=kit.folder,
            stderr=subprocess.PIPE,
            text=True,
            creationflags=subprocess.CREATE_NEW_PROCESS_GROUP if WINDOWS else 0,
        )
        held = [server.accept()[0] for _ in range(2)]
    run.send_signal(getattr(signal, name))
    assert (run.communicate(timeout=PATIENCE)[1], run.returncode) == (
        "underboss: interrupted\n",
        130,
    )
    for connection in held:
        with connection:
            connection.settimeout(PATIENCE)
            assert has_closed(connection)


def has_closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True
