# SPDX-License-Identifier: GPL-3.0-or-later
"""What `meson install` gives works from a prefix that the build never knew."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

PROJECT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["LEVELWRIGHT_BUILD"])
APP_ID = "org.levelwright.Levelwright"

needs_editor = unittest.skipUnless((BUILD / "src/editor/levelwright").exists(),
                                   "the editor is not built")


class Install(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.root = Path(folder.name)
        subprocess.run(["meson", "install", "--quiet", "-C", BUILD, "--destdir", cls.root],
                       check=True, stdout=subprocess.DEVNULL)
        (cls.cli,) = cls.root.rglob("bin/levelwright-cli")
        cls.share = cls.cli.parents[1] / "share"
        cls.data = cls.share / "levelwright"

    def succeed(self, *command):
        result = subprocess.run(command, text=True, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, 0, result.stdout)
        return result.stdout

    def test_examples_and_artwork_come_along(self):
        for pattern in ("examples/*.lev", "artwork/*/*.bmp"):
            self.assertCountEqual([path.name for path in self.data.glob(pattern)],
                                  [path.name for path in (PROJECT / "data").glob(pattern)])

    def test_the_installed_program_checks_and_draws_an_installed_example(self):
        example = min(self.data.glob("examples/*.lev"))
        subprocess.run([self.cli, "check", "--strict", example], cwd=self.root, check=True)
        subprocess.run([self.cli, "render", example, "--tile", "8", "-o", "a.png"],
                       cwd=self.root, check=True)
        self.assertEqual((self.root / "a.png").read_bytes()[:4], b"\x89PNG")

    def test_no_headers_or_libraries_are_installed(self):
        self.assertEqual(list(self.root.rglob("*.[ha]")), [])

    def test_each_program_has_a_man_page_and_a_completion(self):
        for program in self.cli.parent.iterdir():
            self.assertTrue((self.share / f"man/man1/{program.name}.1").is_file())
            self.assertTrue((self.share / "bash-completion/completions" / program.name).is_file())
        self.assertTrue((self.share / "doc/levelwright/cli.md").is_file())

    @needs_editor
    def test_the_desktop_file_is_valid_and_names_what_is_installed(self):
        path = self.share / f"applications/{APP_ID}.desktop"
        self.assertEqual(self.succeed("desktop-file-validate", path), "")
        keys = dict(re.findall(r"^(\w+)=(\S+)", path.read_text(), re.MULTILINE))
        self.assertTrue((self.cli.parent / keys["Exec"]).is_file())
        self.assertTrue((self.share / f"mime/packages/{APP_ID}.mime.xml").is_file())
        for icon in ("scalable/apps/{}.svg", "symbolic/apps/{}-symbolic.svg"):
            svg = ElementTree.parse(self.share / "icons/hicolor" / icon.format(keys["Icon"]))
            self.assertEqual(svg.getroot().tag, "{http://www.w3.org/2000/svg}svg")

    @needs_editor
    def test_the_appstream_data_is_valid_and_up_to_date(self):
        path = self.share / f"metainfo/{APP_ID}.metainfo.xml"
        self.succeed("appstreamcli", "validate", "--no-net", path)
        component = ElementTree.parse(path)
        self.assertTrue((self.share / "applications" / component.findtext("launchable")).is_file())
        self.assertEqual(component.find("releases/release").get("version"),
                         self.succeed(self.cli, "--version").split()[-1])
        self.assertCountEqual([image.text.split("/")[-1] for image in component.iter("image")],
                              [path.name for path in PROJECT.glob("data/screenshots/*.png")])

    @needs_editor
    def test_the_schema_is_valid(self):
        folder = self.share / "glib-2.0/schemas"
        self.assertEqual(self.succeed("glib-compile-schemas", "--strict", folder), "")
        self.assertIn(APP_ID, self.succeed("gsettings", "--schemadir", folder, "list-schemas"))

    @needs_editor
    @unittest.skipUnless(Path("/etc/debian_version").exists(), "this system has no dpkg")
    def test_the_package_holds_all_this_and_depends_on_the_libraries(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        deb = self.succeed(
            "env", "DPKG_DEB_COMPRESSOR_TYPE=none", "bash", "-c",
            'source "$1/packages.sh"; source "$1/deb.sh"; make_deb "$2" "$3"', "bash",
            PROJECT / "scripts/lib", BUILD, folder).splitlines()[-1]
        contents = self.succeed("dpkg-deb", "--contents", deb)
        for name in ("bin/levelwright", "bin/levelwright-cli", "levelwright.1.gz", "/copyright",
                     f"{APP_ID}.desktop"):
            self.assertIn(name + "\n", contents)
        dependencies = self.succeed("dpkg-deb", "--field", deb, "Depends")
        for package in ("libgtk-4-1 (>=", "libadwaita-1-0 (>=", "libtcod", "adwaita-icon-theme"):
            self.assertIn(package, dependencies)
