# SPDX-License-Identifier: GPL-3.0-or-later
"""The manual, the man pages and the completions say what the programs really take."""

import os
import re
import subprocess
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
DATA = PROJECT / "data"
CLI = Path(os.environ["LEVELWRIGHT_BUILD"]) / "src/cli/levelwright-cli"
EDITOR = Path(os.environ["LEVELWRIGHT_BUILD"]) / "src/editor/levelwright"
ENGLISH = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}

# Sets what readline would, for the last word of the line.
COMPLETE = """
source /usr/share/bash-completion/bash_completion
source "$1"
for COMP_LINE in "${@:3}"; do
  read -ra COMP_WORDS <<<"$COMP_LINE"
  [[ $COMP_LINE == *" " ]] && COMP_WORDS+=("")
  COMP_POINT=${#COMP_LINE} COMP_CWORD=$((${#COMP_WORDS[@]} - 1)) COMPREPLY=()
  "$2" "${COMP_WORDS[0]}"
  echo "${COMPREPLY[*]}"
done
"""


def run(*command):
    return subprocess.run(command, env=ENGLISH, text=True, capture_output=True, cwd=DATA)


def options_in_help(*command):
    listed = re.findall(r"^  (?:-., )?(--[a-z-]+)", run(*command, "--help").stdout, re.MULTILINE)
    return {option for option in listed if not option.startswith("--help-")}


def options_in_manual(text):
    return set(re.findall(r"^\.TP\n.*?(--[a-z-]+)", text.replace("\\-", "-"), re.MULTILINE))


def completions(program, *lines):
    result = run("bash", "-c", COMPLETE, "bash", f"completion/{program.name}.sh",
                 "_" + program.name.replace("-", "_"),
                 *(f"{program.name} {line}" for line in lines))
    return [set(line.split()) for line in result.stdout.splitlines()]


class Manuals(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        ENGLISH["PATH"] = f"{CLI.parent}:{os.environ['PATH']}"
        commands = re.findall(r"^  ([a-z]+) ", run(CLI, "--help").stdout, re.MULTILINE)
        cls.options = {command: options_in_help(CLI, command) for command in commands}

    def test_the_man_pages_are_valid(self):
        result = run("mandoc", "-Tlint", "-Wwarning", "man/levelwright.1", "man/levelwright-cli.1")
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_the_man_page_lists_each_command_with_its_options(self):
        shared, *sections = (DATA / "man/levelwright-cli.1").read_text().split("\n.SS ")
        self.assertEqual({section.split()[0]: options_in_manual(shared + section)
                          for section in sections}, self.options)

    def test_the_manual_lists_each_command(self):
        listed = re.findall(r"^\| `([a-z]+) [A-Z]", (PROJECT / "docs/cli.md").read_text(), re.M)
        self.assertEqual({*listed, "artwork"}, set(self.options))

    def test_the_readme_leads_to_every_page_and_to_no_other(self):
        self.assertEqual(set(re.findall(r"\(docs/(.+?\.md)", (PROJECT / "README.md").read_text())),
                         {page.name for page in PROJECT.glob("docs/*.md")})

    def test_commands_and_their_options_are_completed(self):
        commands, *options = completions(CLI, "", *(f"{command} --" for command in self.options))
        self.assertEqual(commands, {*self.options, "--help", "--version"})
        self.assertEqual(options, list(self.options.values()))

    def test_values_are_completed(self):
        refusal = run(CLI, "convert", "examples/gatehouse.lev", "out", "--to", "?").stderr
        formats = set(re.search(r"one of (.*), not", refusal)[1].split(", "))
        self.assertEqual(
            completions(CLI, "convert --to ", "artwork ", "play --rule c", "solve --seed ",
                        "check examples/gate", "render --artwork artwork/mi"),
            [formats, {"check", "fix", "new", "export", "import"}, {"calm=true"}, set(),
             {"examples/gatehouse.lev"}, {"artwork/mines"}])

    @unittest.skipUnless(EDITOR.exists(), "the editor is not built")
    def test_the_editors_options_are_listed_and_completed(self):
        options = options_in_help(EDITOR)
        self.assertEqual(options_in_manual((DATA / "man/levelwright.1").read_text()), options)
        self.assertEqual(completions(EDITOR, "--"), [options])
