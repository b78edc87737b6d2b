# SPDX-License-Identifier: GPL-3.0-or-later
"""A page plays exactly as the command line does."""

import json
import os
import random
import re
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from player import CLI, EXAMPLES, PlayerTest, corridor

REAL_WINS = Path(os.environ["LEVELWRIGHT_BUILD"]) / "tests/web/real-wins"
CORPUS = Path(os.environ.get("LEVELWRIGHT_CORPUS", ""))

SCATTERED_CAVE = """[BDCFF]\n[game]\n[cave]\nSize=14 9\nRandSeed=-1\nDiamondValue=1 2 3 4 5
RandomFill=BOULDER 60 DIAMOND 40 SPACE 20\n[objects]\nAdd=1 0 BOULDER DIAMOND
Rectangle=1 1 3 2 DIRT\nPoint=1 1 INBOX\n[/objects]\n[/cave]\n[/game]\n[/BDCFF]\n"""


def play_natively(source, level, moves, options):
    flags = [f"--rule={key}={json.dumps(value)}" for key, value in options.get("rules", {}).items()]
    flags += [f"--{key}={options[key]}" for key in ("seed", "stage") if key in options]
    return json.loads(subprocess.check_output(
        [CLI, "play", source, f"--level={level}", f"--moves={moves}", "--json", *flags],
        stderr=subprocess.DEVNULL))


class AgreementTest(PlayerTest):
    def play_in_page(self, runs):
        return self.tab.evaluate(
            f"Promise.all({json.dumps(runs)}.map(run => levelwright.play(...run)))")

    def assert_agree(self, source, runs):
        """Each run is (level, moves, options). Returns how they end."""
        self.open(source)
        with ThreadPoolExecutor(2) as pool:
            native = pool.map(lambda run: play_natively(source, *run), runs)
            ends = self.play_in_page(runs)
            for run, end, expected in zip(runs, ends, native, strict=True):
                self.assertEqual(list(end.items()), list(expected.items()), f"{source}: {run}")
        return ends


class Examples(AgreementTest):
    def test_every_win_with_enemies_and_ambient_flow_on(self):
        sources = [path for path in sorted(EXAMPLES.iterdir())
                   if path.suffix in (".lev", ".gam", ".json", ".maps")]
        self.assertGreaterEqual(len(sources), 7)

        for source in sources:
            wins = subprocess.check_output([REAL_WINS, source, "3"], text=True).splitlines()
            runs = [(level, moves, {"seed": 3}) for level, moves in enumerate(wins, 1)]
            self.assertEqual({end["outcome"] for end in self.assert_agree(source, runs)}, {"won"})

    def test_switches_stages_hints_restarts_and_deaths(self):
        ends = self.assert_agree(EXAMPLES / "ascent.gam", [
            (1, "r60", {}),
            (1, "R60", {"rules": {"enemies": False}}),
            (1, "", {}),
            (1, "r9 hint Restart2 l0 r3\n.", {"seed": 4294967295}),
            ("ascent/08-the-sky-foundry.lev", "r7 u4 l3 r12", {"seed": 0, "stage": 1}),
        ])
        self.assertEqual([end["outcome"] for end in ends[:2]], ["died", "playing"])

    def test_a_cave_that_is_filled_by_chance_takes_any_seed_and_difficulty(self):
        moves = ".30 r2 ur3 dr dF Rd2 r9 d3 2l"
        ends = self.assert_agree(self.write("scattered.bd", SCATTERED_CAVE), [
            (1, moves, {"seed": seed * 104729, "rules": {"difficulty": 1 + seed % 5}})
            for seed in range(15)])
        self.assertGreater(len({json.dumps(end) for end in ends}), 5)

    def test_a_cave_that_lacks_a_difficulty_or_a_seed(self):
        start = "Point=1 1 INBOX"
        hard = self.write("hard.bd",
                          SCATTERED_CAVE.replace(start, f"[Level=3,4]\n{start}\n[/Level]"))
        self.assert_agree(hard, [(1, ".40 r", {"rules": {"difficulty": 4}})])
        with self.assertRaisesRegex(AssertionError, "cannot be played at difficulty 1"):
            self.play_in_page([(1, ".", {})])
        self.assertEqual(self.tab.evaluate("levelwright.load().then(game => game.start(0).rules)"),
                         {"difficulty": 3})

        self.open(self.write("rare.bd", "[BDCFF]\n[cave]\nSize=9 5\nRandSeed=-1\n"
                                        "RandomFill=INBOX 40 GHOST 2\n[/cave]\n[/BDCFF]\n"))
        seeds = self.tab.evaluate("""levelwright.load().then(game =>
            [...Array(50).keys()].map(seed => game.start(0, {seed}).seed))""")
        failed = [wanted for wanted, seed in enumerate(seeds) if seed != wanted]
        self.assertEqual({seeds[wanted] for wanted in failed}, {1})
        with self.assertRaisesRegex(AssertionError, "cannot be played with seed"):
            self.play_in_page([(1, ".", {"seed": failed[0]})])

    def test_a_bad_call_gets_a_clear_error(self):
        self.open(self.write("a.lev", corridor("@..$.0")))
        for run, message in [
            ((2, "r", {}), "no level “2”"),
            ((1, "r2 q", {}), "“q” is not a move"),
            ((1, "r99999999999999999999", {}), "more than 1000000 moves"),
            ((1, "r", {"seed": -1}), "seed must be a whole number"),
            ((1, "r", {"rules": {"calm": True}}), "no rule “calm”"),
            ((1, "r", {"rules": {"enemies": "perhaps"}}), "true or false"),
        ]:
            with self.assertRaisesRegex(AssertionError, message):
                self.play_in_page([run])


def read_replays(source):
    """For each cave, the keys and values of each of its replays."""
    caves = source.read_text(encoding="latin-1").split("[cave]")[1:]
    return [[dict(re.findall(r"^(\w+)=(.*)", replay, re.MULTILINE))
             for replay in re.findall(r"\[replay\](.*?)\[/replay\]", cave, re.DOTALL)]
            for cave in caves]


@unittest.skipUnless(os.environ.get("LEVELWRIGHT_CORPUS"), "LEVELWRIGHT_CORPUS is not set")
class Corpus(AgreementTest):
    def test_the_traces(self):
        traces = json.loads((CORPUS / "anemone/traces.json").read_text())["cases"]
        self.assertEqual(len(traces), 48)

        ends = self.assert_agree(CORPUS / "anemone/levels.json", [
            (trace["level"], trace["moves"], {"rules": {"calm": calm}})
            for calm in (True, False) for trace in traces])
        self.assertEqual([(end["outcome"], end["ticks"]) for end in ends[:48]],
                         [(trace["outcome"], trace["step"]) for trace in traces])

    def test_the_cave_replays(self):
        """They end as they did in GDash, which the suite `corpus` shows of `play` too."""
        lines = (CORPUS / "boulderdash/cases.jsonl").read_text().splitlines()
        cases = [json.loads(line) for line in lines]
        self.assertEqual(len(cases), 219)

        for name in sorted({case["file"] for case in cases}):
            source = CORPUS / "boulderdash" / name
            replays = read_replays(source)
            own = [case for case in cases if case["file"] == name]
            recorded = [replays[case["cave"] - 1][case["replay"] - 1] for case in own]
            runs = [(case["cave"], replay["Movements"] + " .15",
                     {"seed": int(replay["RandomSeed"]) % 2**32,
                      "rules": {"difficulty": int(replay.get("Level", 1))}})
                    for case, replay in zip(own, recorded)]

            self.assert_agree(source, runs[:3])
            keys = "ticks", "diamonds", "score"
            self.assertEqual([[end["outcome"], *map(end.get, keys)]
                              for end in self.play_in_page(runs)],
                             [["won", *map(case.get, keys)] for case in own], name)

    def test_random_runs_of_lode_runner_levels(self):
        chance = random.Random(16)
        levels = chance.sample(sorted((CORPUS / "pyrunner/kgoldrunner").glob("*.lev")), 200)
        runs = [(number, " ".join(f"{chance.choice('llrruudzx.')}{chance.randint(1, 9)}"
                                  for _ in range(150)), {"seed": chance.getrandbits(32)})
                for number in range(1, len(levels) + 1)]

        self.open(self.write("all.gam", "".join(f"{level.resolve()}\n" for level in levels)))
        ends = self.play_in_page(runs)
        for level, (_, moves, options), end in zip(levels, runs, ends, strict=True):
            self.assertEqual(end, play_natively(level, 1, moves, options), level)
        self.assertLessEqual({"playing", "died"}, {end["outcome"] for end in ends})
