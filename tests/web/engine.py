# SPDX-License-Identifier: GPL-3.0-or-later
"""The sessions and the drawing of src/web/engine/, and what the exporter lets a page do."""

import base64
import json
import subprocess

from player import CLI, EXAMPLES, PlayerTest, corridor

HELPERS = """
    const game = await levelwright.load();
    const newContext = (width, height) =>
        Object.assign(document.createElement("canvas"), {width, height}).getContext("2d");
    const play = (session, moves) => game.parseMoves(moves).forEach(input => session.step(input));
"""


class Engine(PlayerTest):
    def run_script(self, script):
        return self.tab.evaluate(f"(async () => {{ {HELPERS} {script} }})()")

    def test_sessions_take_turns_and_rewind(self):
        self.open(EXAMPLES / "ascent.gam")
        straight, winding = self.run_script("""
            const rules = {enemies: false};
            const straight = game.start(0, {rules}), winding = game.start(0, {rules});
            play(winding, "r4 u7 restart .140 r9");
            play(game.start(7), "r20");
            play(straight, "r4 u7 restart .140 r2 l");
            play(winding, ".200 restart");
            winding.rewind(154);
            play(winding, "l");
            return [straight, winding].map(each => [each.status, game.formatMoves(each.inputs)]);
        """)
        self.assertEqual(winding, straight)
        self.assertEqual(straight[0]["carried"]["lives"], 4)

    def test_drawing_only_the_changes_gives_the_whole_picture(self):
        for name, moves in [("ascent.gam", "r4 z .3 r4 x .30"),
                            ("three-caves.maps", ".25 r2 d6 r9"), ("tide-pools.json", "d10 .10")]:
            self.open(EXAMPLES / name)
            self.assertEqual(self.run_script(f"""
                const session = game.start(0), kept = newContext(400, 260);
                const view = {{tile: 13, left: -7, top: -20, width: 400, height: 260}};
                return game.parseMoves({json.dumps(moves)}).filter((input, tick) => {{
                    session.step(input);
                    const fresh = newContext(400, 260);
                    for (const context of [kept, fresh])
                        session.draw(context, {{...view, blend: tick % 3 / 2}});
                    // A browser may round a blend differently when it draws part of a tile.
                    const [ours, right] = [kept, fresh].map(
                        context => context.getImageData(0, 0, 400, 260).data);
                    return ours.some((value, at) => Math.abs(value - right[at]) > 2);
                }});"""), [], name)

    def assert_drawn_as_natively(self, source, level):
        self.open(source)
        url = self.run_script(f"""
            const level = game.levels[{level - 1}];
            const [width, height] = [level.width * 32, level.height * 32];
            const context = newContext(width, height);
            game.start({level - 1}).draw(context, {{tile: 32, left: 0, top: 0, width, height}});
            return context.canvas.toDataURL();""")
        ours, theirs = self.folder / "page.png", self.folder / "native.png"
        ours.write_bytes(base64.b64decode(url.partition(",")[2]))
        subprocess.run([CLI, "render", source, f"--level={level}", "--player", "-o", theirs],
                       check=True, stdout=subprocess.DEVNULL)

        # The two smooth the edges of lines in their own ways.
        compared = subprocess.run(
            ["compare", "-metric", "AE", "-fuzz", "12%", ours, theirs, "null:"],
            stderr=subprocess.PIPE, text=True)
        self.assertLess(float(compared.stderr), 100, source)

    def test_the_picture_is_the_editors(self):
        self.assert_drawn_as_natively(EXAMPLES / "ascent.gam", 1)
        self.assert_drawn_as_natively(EXAMPLES / "ascent.gam", 8)
        self.assert_drawn_as_natively(EXAMPLES / "three-caves.maps", 3)
        self.assert_drawn_as_natively(EXAMPLES / "pearl-grotto.json", 1)

    def test_a_level_has_its_own_artwork(self):
        (self.folder / "red").mkdir()
        subprocess.run(["convert", "-size", "16x16", "xc:red", f"BMP3:{self.folder}/red/brick.bmp"],
                       check=True)
        self.write("1.lev", corridor("@..$.0"))
        self.write("2.lev", corridor("@..$.0", "artwork red\n"))
        self.open(self.write("both.gam", "1.lev\n2.lev\n"))

        usual, own = self.run_script("""return [0, 1].map(level => {
            const context = newContext(8, 8);
            game.start(level).draw(context, {tile: 8, left: 0, top: -160, width: 8, height: 8});
            return [...context.getImageData(4, 4, 1, 1).data];
        })""")
        self.assertEqual(own, [255, 0, 0, 255])
        self.assertNotEqual(usual, own)

    def test_wins_are_held_only_if_asked_and_do_win(self):
        script = """return Promise.all(game.levels.map(async ({id, win}) =>
            win ? (await levelwright.play(id, win.moves, win)).outcome : "none"))"""
        self.open(EXAMPLES / "ascent.gam")
        self.assertEqual(self.run_script(script), ["none"] * 8)
        self.open(EXAMPLES / "ascent.gam", "--wins")
        self.assertEqual(self.run_script(script), ["won"] * 8)

    def test_the_authors_rules_do_not_change_what_a_run_means(self):
        self.open(EXAMPLES / "gatehouse.lev", "--rule", "enemies=false")
        rules = self.run_script("return [{}, {rules: {}}].map(setup => game.start(0, setup).rules)")
        self.assertEqual(rules, [{"enemies": False}, {"enemies": True}])

    def test_the_policy_stops_any_other_script(self):
        self.open(EXAMPLES / "gatehouse.lev")
        self.assertEqual(self.run_script("""
            const script = Object.assign(document.createElement("script"), {text: "hasRun = true"});
            document.body.append(script);
            return typeof hasRun;"""), "undefined")

        while not self.tab.errors:
            self.browser.receive()
        self.assertIn("Content Security Policy", self.tab.errors.pop())
        self.assertEqual(self.tab.requests, [self.page.as_uri()])
