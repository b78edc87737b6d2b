# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: build_manual.py DOCS_DIR OUT.ui OUT.d

Turns the Markdown pages of the manual into widgets for GtkBuilder. The id of a page is its file's
stem, and that of a section is "PAGE#ANCHOR", as in a link. Three string lists go with them, with
tabs between the fields. "contents" has each page's id and title. "rules" has each rule of a check,
with the page and section that list it and the id of its explanation. "passages" is for the search,
and has the id of each piece of text, the id and title of its section, and the text itself.
"""

import re
import sys
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring
from xml.sax.saxutils import escape, quoteattr

import markdown  # type: ignore

GUIDE = "first-level"  # The editor also shows its numbered steps one at a time.
FIRST_PAGES = ["first-level", "editor", "checks"]
LAST_PAGES = ["performance", "architecture"]
HEADING_STYLES = {"h1": "title-1", "h2": "title-2", "h3": "title-4", "h4": "heading"}
INLINE_TAGS = {"strong": "b", "em": "i"}
BLOCK_TAGS = {"p", "ul", "ol", "pre", "table", "blockquote", *HEADING_STYLES}
RULE_HEADINGS = {"rule", "problem"}
MENTION = re.compile(r"\b(?:error|warning|note)s? ((?:<tt>[a-z-]+</tt>(?:, | and )?)+)")
# A line must not break after the dashes that start a flag.
FLAG = re.compile(r"(?<![\w-])--?[a-z]+")
UNBROKEN = r'<span allow_breaks="false">\g<0></span>'
TABLE_WIDTH = 84  # characters, in a window of the usual width


def parse(text: str) -> Element:
    """Raw HTML is read as text, so that the result is always well-formed."""
    reader = markdown.Markdown(extensions=["tables", "fenced_code", "sane_lists"])
    reader.preprocessors.deregister("html_block")
    reader.inlinePatterns.deregister("html")
    reader.inlinePatterns.deregister("entity")
    text = re.sub(r"</?kbd>", "**", text)
    # Unlike GitHub, this reader wants a blank line before a list.
    text = re.sub(r"^([^\s-].*:)\n(?=- )", r"\1\n\n", text, flags=re.MULTILINE)
    return fromstring(f"<page>{reader.convert(text)}</page>")


def plain(element: Element) -> str:
    return "".join(element.itertext())


def add_widget(parent: Element, kind: str, style: str = "", **properties: object) -> Element:
    holder = parent if parent.tag == "interface" else SubElement(parent, "child")
    widget = SubElement(holder, "object", {"class": kind})
    for name, value in properties.items():
        SubElement(widget, "property", name=name).text = str(value)
    if style:
        SubElement(widget, "property", name="css-classes").text = style
    return widget


def add_text(parent: Element, markup: str, style: str = "", **properties: object) -> Element:
    label = add_widget(parent, "GtkLabel", style, label=markup, use_markup=True, wrap=True,
                       wrap_mode="word-char", xalign=0, yalign=0, max_width_chars=1, hexpand=True,
                       **properties)
    if "<a " in markup:
        SubElement(label, "signal", name="activate-link", handler="follow_link", swapped="yes")
    return label


def share_width(columns: list[list[str]]) -> list[int]:
    """Each column gets room for its longest word, and a share of the rest by its amount of text."""
    least = [max(len(word) for word in re.split("[ -]", " ".join(texts))) + 4 for texts in columns]
    amounts = [len("".join(texts)) for texts in columns]
    rest = max(TABLE_WIDTH - sum(least), 0)
    return [(width + rest * amount // max(sum(amounts), 1)) // 2
            for width, amount in zip(least, amounts)]


class Page:
    def __init__(self, interface: Element, path: Path) -> None:
        self.name = path.stem
        self.section = ""
        self.section_place = ""
        self.section_title = ""
        self.places: set[str] = set()
        self.rules: list[list[str]] = []
        self.mentions: list[list[str]] = []
        self.passages: list[list[str]] = []
        self.steps: list[list[str]] = []

        blocks = parse(path.read_text(encoding="utf-8"))
        self.title = plain(blocks[0]) if len(blocks) else self.name
        box = add_widget(interface, "GtkBox", "manual", orientation="vertical")
        box.set("id", self.name)
        for block in blocks:
            self.add_block(box, block)

    def mark(self, widget: Element, anchor: str) -> str:
        """An anchor that is taken gets a number, as on GitHub."""
        place, count = f"{self.name}#{anchor}", 0
        while place in self.places:
            count += 1
            place = f"{self.name}#{anchor}-{count}"
        self.places.add(place)
        widget.set("id", place)
        return place

    def note_passage(self, widget: Element, text: str) -> None:
        place = widget.get("id") or self.mark(widget, f"passage-{len(self.passages)}")
        self.passages.append([place, self.section_place, self.section_title,
                              " ".join(text.split())])

    def link(self, target: str, text: str) -> str:
        """A link that leaves the manual keeps only its text."""
        found = re.fullmatch(r"(?:([\w-]+)\.md)?(#.+)?", target)
        if not found:
            return text
        return f"<a href={quoteattr((found[1] or self.name) + (found[2] or ''))}>{text}</a>"

    def markup(self, element: Element) -> str:
        """The text of an element in Pango's markup, without the blocks that are nested in it."""
        parts = [escape(element.text or "")]
        for child in element:
            if child.tag == "a":
                parts.append(self.link(child.get("href", ""), self.markup(child)))
            elif child.tag == "code":
                parts.append(f"<tt>{FLAG.sub(UNBROKEN, escape(plain(child)))}</tt>")
            elif tag := INLINE_TAGS.get(child.tag):
                parts.append(f"<{tag}>{self.markup(child)}</{tag}>")
            parts.append(escape(child.tail or ""))
        return re.sub(r"\s*\n\s*", " ", "".join(parts))

    def add_block(self, box: Element, block: Element) -> None:
        if block.tag in HEADING_STYLES:
            self.add_heading(box, block)
        elif block.tag in ("ul", "ol"):
            self.add_list(box, block)
        elif block.tag == "table":
            self.add_table(box, block)
        elif block.tag == "pre":
            code = plain(block).rstrip()
            label = add_text(box, f"<tt>{escape(code)}</tt>", "code", selectable=True)
            self.note_passage(label, code)
        else:
            self.add_content(box, block)

    def add_content(self, box: Element, element: Element) -> None:
        if markup := self.markup(element).strip():
            label = add_text(box, markup)
            self.note_mentions(label, markup)
            self.note_passage(label, plain(fromstring(f"<p>{markup}</p>")))
        for child in element:
            if child.tag in BLOCK_TAGS:
                self.add_block(box, child)

    def note_mentions(self, label: Element, markup: str) -> None:
        """A sentence about “the warning `name`” explains a rule that no table lists."""
        names = re.findall(r"<tt>(.+?)</tt>", " ".join(MENTION.findall(markup)))
        if names:
            place = self.mark(label, f"rule-{names[0]}")
            self.mentions += [[name, self.name, self.section, place] for name in names]

    def add_heading(self, box: Element, heading: Element) -> None:
        label = add_text(box, self.markup(heading), HEADING_STYLES[heading.tag],
                         accessible_role="heading")
        self.section = re.sub(r"[^\w -]", "", plain(heading).lower()).replace(" ", "-")
        place = self.section_place = self.mark(label, self.section)
        self.section_title = self.title + ("" if heading.tag == "h1" else f" › {plain(heading)}")

        # A section that is named after a rule explains it better than its row does.
        for rule in self.rules:
            if rule[0] == heading.findtext("code"):
                rule[-1] = place

    def add_list(self, box: Element, items: Element) -> None:
        for number, item in enumerate(items, int(items.get("start", 1))):
            row = add_widget(box, "GtkBox", spacing=6)
            add_widget(row, "GtkLabel", label=f"{number}." if items.tag == "ol" else "•",
                       width_chars=2, yalign=0)
            self.add_content(add_widget(row, "GtkBox", orientation="vertical", spacing=6), item)
            if self.name == GUIDE and items.tag == "ol":
                self.steps.append([" ".join(self.markup(item).split())])

    def add_table(self, box: Element, table: Element) -> None:
        rows = list(table.iter("tr"))
        lists_rules = plain(rows[0][0]) in RULE_HEADINGS
        spans = share_width([[plain(cell) for cell in column] for column in zip(*rows)])

        lines = add_widget(box, "GtkBox", "table", orientation="vertical")
        for row in rows:
            if not plain(row).strip():
                continue
            line = add_widget(lines, "GtkGrid", column_homogeneous=True)
            for column, cell in enumerate(row):
                label = add_text(line, self.markup(cell).replace(r"\|", "|"),
                                 "heading" if cell.tag == "th" else "", margin_end=12)
                layout = SubElement(label, "layout")
                SubElement(layout, "property", name="column").text = str(sum(spans[:column]))
                SubElement(layout, "property", name="column-span").text = str(spans[column])
            if lists_rules and (names := [plain(code) for code in row[0].iter("code")]):
                place = self.mark(line, f"rule-{names[0]}")
                self.rules += [[name, self.name, self.section, place] for name in names]
            if row[0].tag == "td":
                texts = [plain(cell).replace(r"\|", "|") for cell in row if plain(cell)]
                self.note_passage(line, " · ".join(texts))


def add_records(interface: Element, name: str, records: list[list[str]]) -> None:
    strings = add_widget(interface, "GtkStringList")
    strings.set("id", name)
    items = SubElement(strings, "items")
    for record in records:
        SubElement(items, "item").text = "\t".join(record)


def rank(page: Page) -> tuple[int, str]:
    order = [*FIRST_PAGES, "any other", *LAST_PAGES]
    return order.index(page.name if page.name in order else "any other"), page.title.lower()


def main(docs: str, output: str, depfile: str) -> None:
    paths = sorted(Path(docs).glob("*.md"))
    interface = Element("interface")
    pages = sorted((Page(interface, path) for path in paths), key=rank)
    add_records(interface, "contents", [[page.name, page.title] for page in pages])
    add_records(interface, "rules", [rule for page in pages for rule in page.rules]
                + [rule for page in pages for rule in page.mentions])
    add_records(interface, "passages", [passage for page in pages for passage in page.passages])
    add_records(interface, "steps", [step for page in pages for step in page.steps])
    Path(output).write_bytes(tostring(interface, encoding="utf-8"))

    # The folder is listed too, so that a new page is noticed.
    inputs = " ".join(str(path).replace(" ", r"\ ") for path in [docs, *paths])
    Path(depfile).write_text(f"{output}: {inputs}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
