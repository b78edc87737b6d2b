# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: join_scripts.py MAIN.js OUT.js OUT.d

Joins an ES module and all that it imports into one script, each file after those that it needs.
Imports, the word `export`, indentation and the comments that start a line are left out. So the
modules may use only named imports and exports, and no two may declare the same name.
"""

import re
import sys
from pathlib import Path

from build_module import escape_for_make

IMPORT = re.compile(r'^import\s+(?:\{[^}]*\}\s*from\s+)?"([^"]+)";?[ \t]*$', re.MULTILINE)
EXPORT = re.compile(r"^export\s+(\{\s*\};?)?", re.MULTILINE)
COMMENT = re.compile(r"^[ \t]*(/\*(?s:.*?)\*/|//.*)", re.MULTILINE)
DECLARATION = re.compile(r"^(?:async )?(?:function\*?|class|const|let) +([\w$]+)", re.MULTILINE)
# A browser would take either of these for markup, even inside a script element.
MARKUP = re.compile(r"</?script|<!--", re.IGNORECASE)


def read_in_order(file: Path, texts: dict[Path, str], begun: set[Path]) -> None:
    if file in begun:
        return
    begun.add(file)

    text = COMMENT.sub("", file.read_text(encoding="utf-8"))
    for name in IMPORT.findall(text):
        read_in_order((file.parent / name).resolve(), texts, begun)
    texts[file] = EXPORT.sub("", IMPORT.sub("", text))


def check(texts: dict[Path, str]) -> None:
    homes: dict[str, Path] = {}
    for file, text in texts.items():
        if markup := MARKUP.search(text):
            sys.exit(f"{file}: {markup[0]} cannot be part of an inline script")
        for name in DECLARATION.findall(text):
            if homes.setdefault(name, file) != file:
                sys.exit(f"{file}: {name} is declared in {homes[name]} too")


def main(start: str, output: str, depfile: str) -> None:
    texts: dict[Path, str] = {}
    read_in_order(Path(start).resolve(), texts, set())
    check(texts)

    lines = (line.strip() for text in texts.values() for line in text.splitlines())
    Path(output).write_text("\n".join(filter(None, lines)), encoding="utf-8")
    needs = " ".join(map(escape_for_make, texts))
    Path(depfile).write_text(f"{escape_for_make(output)}: {needs}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
