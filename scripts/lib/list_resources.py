# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: list_resources.py engine|editor DATA_DIR OUT.xml

Lists the files under data/ that are linked into the programs. OUT.xml is left alone if it is right,
so that nothing is rebuilt.
"""

import sys
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

PREFIX = "/org/levelwright"
EDITOR = "Levelwright"


def under(data: Path, folder: str) -> list[Path]:
    return sorted(path.relative_to(data) for path in (data / folder).rglob("*")
                  if path.is_file() and not path.name.startswith(".")
                  and not path.name.endswith("~"))


def aliases(program: str, data: Path) -> dict[Path, str]:
    if program == "engine":
        return {path: str(path) for path in under(data, "artwork")}
    plain = [Path("gschemas.compiled"), *under(data, "ui"), *under(data, "examples"),
             *under(data, "syntax")]
    icons = [path for path in under(data, "icons") if path.suffix == ".svg"]
    bitmaps = [path.with_suffix(".symbolic.png") for path in icons if path.name.startswith("lw-")]
    return ({path: f"{EDITOR}/{path}" for path in plain}
            | {Path("ui/style.css"): f"{EDITOR}/style.css"}
            | {path: f"{EDITOR}/icons/scalable/actions/{path.name}" for path in icons}
            | {path: f"{EDITOR}/icons/16x16/actions/{path.name}" for path in bitmaps})


def main(program: str, data: str, output: str) -> None:
    lines = [f'<gresources><gresource prefix="{PREFIX}">']
    for path, alias in aliases(program, Path(data)).items():
        strip = ' preprocess="xml-stripblanks"' if path.suffix == ".ui" else ""
        lines.append(f"<file alias={quoteattr(alias)}{strip}>{escape(str(path))}</file>")
    text = "\n".join([*lines, "</gresource></gresources>\n"])
    target = Path(output)
    if not target.exists() or target.read_text(encoding="utf-8") != text:
        target.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
