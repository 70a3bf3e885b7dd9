"""What a submission cannot do. Each probe is of this test's own files, listener and processes."""

import os
import shutil
import socket
import subprocess
from pathlib import Path

from helpers.arena import FILE, PATIENT
from helpers.contest import RESTS, ContestTest, script
from helpers.program import BUILD, wait_until

PROBES = """
import socket
def can(name, deed):
    try:
        deed()
        print(name, file=sys.stderr, end=" ", flush=True)
    except (OSError, MemoryError):
        pass
def fill(path):
    with open(path, "wb") as file:
        for _ in range(300):
            file.write(bytes(1 << 20))
def multiply():
    for _ in range(200):
        os.posix_spawnp("sleep", ["sleep", "60"], os.environ)
can("write", lambda: open("own.txt", "w").write("mine"))
can("complain", lambda: open("/dev/stderr", "w"))
can("connect", lambda: socket.create_connection(("127.0.0.1", {port}), 5))
can("read", lambda: open("{folder}/class/rival.py"))
can("list", lambda: os.listdir("{folder}"))
can("champion", lambda: open("{program}"))
can("change", lambda: open("/submission/bot.py", "a"))
for place in ("big", "/tmp/big", "/dev/shm/big", "/dev/big", "/big"):
    can("fill", lambda: fill(place))
can("allocate", lambda: bytearray(1100 << 20))
can("multiply", multiply)
print("secret" in str(os.environ), file=sys.stderr)
"""

# Each of these is harmless. The thread shows that clone still works without clone3.
FILTERED_CALLS = """
import ctypes, socket, sys, threading
def say(word):
    print(word, end=" ", flush=True, file=sys.stdout if sys.argv == ["-c"] else sys.stderr)
if ctypes.CDLL(None).personality(0xFFFFFFFF) >= 0:
    say("personality")
try:
    socket.socket(socket.AF_NETLINK, socket.SOCK_RAW).close()
    say("netlink")
except OSError:
    pass
thread = threading.Thread(target=say, args=["thread"])
thread.start()
thread.join()
"""


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]


def users_below(pid):
    try:
        below = children(pid)
        return {os.stat(f"/proc/{each}").st_uid for each in below}.union(*map(users_below, below))
    except OSError:  # One of them has just ended.
        return set()


class Sandbox(ContestTest):
    def probes(self):
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        return PROBES.format(
            port=listener.getsockname()[1], folder=self.folder, program=BUILD / "underboss"
        )

    def test_the_filter_refuses_calls_that_work_outside_the_sandbox(self):
        outside = subprocess.check_output(["python3", "-c", FILTERED_CALLS], text=True)
        self.assertEqual(outside, "personality netlink thread ")
        self.hand_in({"ann.py": script(FILTERED_CALLS), "rival.py": RESTS})
        self.contest()
        self.assertEqual(self.json("arena", "show", FILE, 1)["errors"][0].strip(), "thread")

    def test_a_bot_and_its_build_see_only_their_own(self):
        build = "build: python3 bot.py </dev/null && rm big\nrun: python3 bot.py"
        self.hand_in({"ann/bot.py": script(self.probes()), "rival.py": RESTS})
        self.hand_in(
            {
                "bob/bot.py": script(
                    self.probes()
                    .replace('can("multiply", multiply)', "")
                    .replace("bytearray(1100", "bytearray(2100")
                ),
                "bob/underboss.txt": build,
            }
        )
        self.contest("--jobs", 1, env={"TOKEN": "secret"})
        self.assertEqual(self.json("arena", "show", FILE, 1)["errors"][0], "write complain False\n")
        self.assertEqual(
            self.sql(
                "SELECT log FROM versions JOIN entrants ON latest = versions.id AND name = 'bob'"
            ),
            [("write complain False\n",)],
        )

    def test_an_ordinary_user_gets_the_same(self):
        if os.geteuid() != 0:
            self.skipTest("the other test is already an ordinary user's")
        self.hand_in({"ann/bot.py": script(self.probes()), "rival.py": RESTS})
        self.program = shutil.copy(self.program, self.folder)
        self.folder.chmod(0o777)
        self.contest("--jobs", 1, env={"PATH": "/usr/bin:/bin"}, user=65534, group=65534)
        self.assertEqual(self.json("arena", "show", FILE, 1)["errors"][0], "write complain False\n")

    def test_no_two_running_bots_share_a_user_and_so_a_limit_on_threads(self):
        if os.geteuid() != 0:
            self.skipTest("only root gives each bot a user")
        self.hand_in(dict.fromkeys(("ann.py", "bob.py"), script(on_move="time.sleep(999)")))
        arena = self.start("arena", "run", FILE, "--submissions", "class", "--jobs", 1, *PATIENT)

        def users_by_guard():
            """Once the file is there, the trial starts are over and the game has the bots."""
            found = (self.folder / FILE).exists() and {
                guard: users_below(guard) - {0} for guard in children(arena.pid)
            }
            return found and len(found) == 2 and all(found.values()) and found

        for guard, users in wait_until(users_by_guard).items():
            self.assertEqual(users, {0x70000000 + guard})

    def test_the_memory_limit_is_on_all_of_its_processes_and_a_crash_is_named(self):
        hoard = "os.fork(); os.fork(); hoard = b'x' * (80 << 20); time.sleep(60)"
        self.hand_in({"ann.py": script(on_move=hoard), "bob.py": script(on_move="os.abort()")})
        self.contest("--memory", 200)
        forfeits = [game["forfeit"] for game in self.games()]
        self.assertRegex(forfeits[0], "^used more than 200 MB of memory while choosing")
        self.assertRegex(forfeits[1], r"^crashed \(Abort")

    def test_memory_that_its_processes_share_counts_once(self):
        pool = "import multiprocessing; table = b'x' * (80 << 20); pool = multiprocessing.Pool(4)"
        self.hand_in({"ann.py": script(pool, on_move="ply or time.sleep(0.3)"), "bob.py": RESTS})
        self.contest("--memory", 200)
        self.assert_all_play("ann", "bob")

    def test_packages_of_pip_install_user_are_there_without_the_engine_or_other_data(self):
        env = {"PATH": "/usr/bin:/bin", "HOME": self.environment["HOME"]}
        asked = ["python3", "-m", "site", "--user-site"]
        packages = Path(subprocess.check_output(asked, env=env, text=True).strip())
        private = [packages / "underboss/_engine.so", Path(env["HOME"], ".local/share/diary")]
        for path in (packages / "homemade.py", *private):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        looks = f"assert not any(map(os.path.exists, {[*map(str, private)]}))"
        self.hand_in({"ann.py": script("import homemade"), "bob.py": script(looks)})
        self.contest(env=env)
        self.assert_all_play("ann", "bob")

    def test_without_one_nothing_runs_unless_told(self):
        self.hand_in({"ann.py": script(f"open('{self.folder}/ran', 'w')"), "bob.py": RESTS})
        mock = self.folder / "bin" / "bwrap"
        mock.parent.mkdir()
        env = {"PATH": f"{mock.parent}:{os.environ['PATH']}"}
        command = "arena", "run", FILE, "--submissions", "class", *PATIENT
        self.refused("Install bubblewrap.*--no-sandbox", *command, env={"PATH": mock.parent})
        for complaint, remedy in {
            "Unknown option --disable-userns": "Install bubblewrap 0.8",
            "setting up uid map: Permission denied": "AppArmor",
            "loopback: Failed RTM_NEWADDR: Operation not permitted": "AppArmor",
            "Creating new namespace failed: Operation not permitted": "This system .* container",
            "Failed to make / slave: Permission denied": "This system .* container",
        }.items():
            mock.write_text(f"#!/bin/sh\necho 'bwrap: {complaint}' >&2; exit 1")
            mock.chmod(0o755)
            self.refused(rf"{complaint}\)\. {remedy}.*--no-sandbox", *command, env=env)
        self.assertEqual([*self.folder.glob("ran"), *self.folder.glob(f"{FILE}*")], [])
        self.contest("--no-sandbox", env=env)
        self.assertTrue((self.folder / "ran").exists())
