"""The man page and the completions, in the real tools."""

import re
import subprocess

from helpers.program import ProgramTest

# Each script prints what its shell would offer at the end of the line in $1.
ASK = {
    "bash": 'source completions; read -ra COMP_WORDS <<<"$1"; [[ $1 == *" " ]] && COMP_WORDS+=("");'
    ' COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _underboss; printf "%s\\n" "${COMPREPLY[@]}"',
    "zsh": 'words=("${(@s: :)1}"); CURRENT=$#words; _files() { }; '
    "compadd() { shift; print -l -- ${(M)@:#$words[CURRENT]*} }; () { source ./completions }",
    "fish": "source completions; complete -C $argv[-1] | cut -f1",
}


class Shells(ProgramTest):
    def tool(self, *command, **options):
        return subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            **options,
        )

    def test_each_shell_completes_commands_and_their_own_options(self):
        for shell, script in ASK.items():
            (self.folder / "completions").write_text(self.output("completions", shell))
            for line, expected in {
                "underboss s": "scenario serve simulate",
                "underboss scenario ": "check keys new",
                "underboss match s": "score show",
                "underboss perft 5 --": "--deal --encoding --from --help --json --scenario",
                "underboss arena run cup --sp": "--sprt --sprt-elo",
            }.items():
                with self.subTest(shell=shell, line=line):
                    result = self.tool(shell, "-c", script, shell, line)
                    self.assertEqual(
                        (sorted(result.stdout.split()), result.stderr), (expected.split(), "")
                    )

    def test_another_shell_is_wrong_usage(self):
        self.misused("bash, zsh or fish", "completions", "csh")

    def test_the_man_page_renders_cleanly_and_has_every_command(self):
        page = self.tool("groff", "-man", "-ww", "-Tascii", "-P-cbou", input=self.output("manual"))
        self.assertEqual(page.stderr, "")
        commands = re.findall(
            r"^  ([a-z]+(?: [a-z]+)?)  +(.+)$", self.output("--help"), re.MULTILINE
        )
        self.assertGreater(len(commands), 20)
        for name, summary in commands:
            self.assertIn(f"underboss {name}", page.stdout)
            self.assertIn(summary, page.stdout)
