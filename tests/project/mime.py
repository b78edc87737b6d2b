# SPDX-License-Identifier: GPL-3.0-or-later
"""With our MIME types installed, a desktop knows our files and leaves other people's alone."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data"
ANEMONE = "application/x-anemone-level+json"
TYPES = {
    ".lev": "text/x-pyrunner-level", ".gam": "text/x-pyrunner-adventure", ".json": ANEMONE,
    ".maps": "text/x-boulderdash-maps", ".txt": "text/x-dungen",
    ".props": "text/x-hworld-template", ".lvl": "text/x-hworld-layout",
    ".sects": "text/x-hworld-beings",
}


class Mime(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        packages = cls.folder / "mime/packages"
        packages.mkdir(parents=True)
        shutil.copy(DATA / "org.levelwright.Levelwright.mime.xml.in", packages / "ours.xml")
        cls.update = subprocess.run(["update-mime-database", packages.parent], text=True,
                                    env=cls.environment(cls.folder), capture_output=True)

    @staticmethod
    def environment(data_home):
        return {"PATH": os.environ["PATH"], "XDG_DATA_HOME": data_home, "GIO_USE_VFS": "local"}

    def types_of(self, paths, installed=True):
        home = self.folder if installed else self.folder / "nothing"
        listing = subprocess.check_output(["gio", "info", "-a", "standard::content-type", *paths],
                                          env=self.environment(home), text=True)
        types = re.findall(r"standard::content-type: (.*)", listing)
        return dict(zip((path.name for path in paths), types, strict=True))

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).write_text(text)
        return [self.folder / name for name in files]

    def test_the_definitions_are_valid(self):
        self.assertEqual((self.update.returncode, self.update.stderr), (0, ""))

    def test_every_example_has_its_type(self):
        paths = [path for path in DATA.glob("examples/**/*")
                 if path.suffix in TYPES and path.stem != "README"]
        self.assertEqual({path.suffix for path in paths}, set(TYPES))
        self.assertEqual(self.types_of(paths), {path.name: TYPES[path.suffix] for path in paths})

    def test_caves_and_proofs_have_theirs(self):
        paths = self.write({"maps": "LEVEL\r\nNAME One\r\nMAPSTART\r\n", "a.bd": "[cave]\n",
                            "caves": "[BDCFF]\n", "a.proof": '{"levelwright-proof": 1}'})
        self.assertEqual(self.types_of(paths), {
            "maps": "text/x-boulderdash-maps", "a.bd": "text/x-bdcff", "caves": "text/x-bdcff",
            "a.proof": "application/x-levelwright-proof+json"})

    def test_other_files_keep_their_types(self):
        paths = self.write({
            "notes.txt": "name: Notes\nWe must define player roles.\n",
            "empty.txt": "",
            "package.json": '{"name": "package", "layout": ["a", "b"]}',
            "style.json": '{"layers": [{"layout": {"visibility": "none"}}]}',
            "Build.props": '<?xml version="1.0"?>\n<Project/>\n',
            "server.props": "title = Server\ntype = file\n",
            "maps": "00400000-00452000 r-xp 00000000 08:02 173521 /usr/bin/true\n",
        })
        self.assertEqual(self.types_of(paths), self.types_of(paths, installed=False))

    def test_the_editor_offers_to_open_every_type_but_proofs(self):
        desktop = (DATA / "org.levelwright.Levelwright.desktop.in").read_text()
        offered = re.search(r"^MimeType=(.*);$", desktop, re.MULTILINE)[1].split(";")
        self.assertCountEqual(offered + ["application/x-levelwright-proof+json"],
                              (self.folder / "mime/types").read_text().split())
