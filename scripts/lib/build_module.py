# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: build_module.py list SOURCE_DIR
       build_module.py compile SOURCE_DIR TABLE OUT.wasm OUT.d CLANG [FLAG...]

A game whose rules/ folder defines an LwMechanics table gets a WebAssembly module. `list` prints the
names of those tables. `compile` builds the module of one, from that folder, src/web/module/, and
the source file beside each header that they include.
"""

import re
import subprocess
import sys
from pathlib import Path

TABLE = re.compile(r"^const LwMechanics (\w+) =", re.MULTILINE)
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
FLAGS = ["--target=wasm32", "-std=gnu11", "-O2", "-mbulk-memory", "-ffreestanding", "-nostdlib",
         "-ffp-contract=off", "-fno-math-errno", "-Wall", "-Werror=implicit-function-declaration",
         "-Wl,--no-entry,--strip-all,--stack-first,-z,stack-size=1048576"]


def find_tables(sources: Path) -> dict[str, Path]:
    """The folder of each table, by the table's name."""
    return {name: file.parent for file in sorted(sources.glob("engine/games/*/rules/*.c"))
            for name in TABLE.findall(file.read_text(encoding="utf-8"))}


def follow_includes(sources: Path, waiting: list[Path]) -> list[Path]:
    found: set[Path] = set()
    while waiting:
        file = waiting.pop()
        if file in found or not file.is_file():
            continue

        found.add(file)
        for header in INCLUDE.findall(file.read_text(encoding="utf-8")):
            waiting += [sources / header, (sources / header).with_suffix(".c")]
    return sorted(found)


def escape_for_make(path: Path | str) -> str:
    return re.sub(r"([ #])", r"\\\1", str(path)).replace("$", "$$")


def compile_module(sources: Path, table: str, output: str, depfile: str, *clang: str) -> int:
    folders = [find_tables(sources)[table], sources / "web/module"]
    files = follow_includes(sources, [sources / "engine/play/freestanding-memory.c",
                                      *(file for folder in folders for file in folder.glob("*.c"))])

    needs = " ".join(map(escape_for_make, files + folders))
    Path(depfile).write_text(f"{escape_for_make(output)}: {needs}\n", encoding="utf-8")

    command = [*clang, *FLAGS, f"-I{sources}", f"-DLW_MECHANICS={table}", "-o", output]
    return subprocess.call(command + [str(file) for file in files if file.suffix == ".c"])


if __name__ == "__main__":
    if sys.argv[1] == "list":
        print(*find_tables(Path(sys.argv[2])))
    else:
        sys.exit(compile_module(Path(sys.argv[2]), *sys.argv[3:]))
