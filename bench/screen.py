# SPDX-License-Identifier: GPL-3.0-or-later
"""A private desktop, on which a program is judged by what reaches the screen."""
import ctypes
import mmap
import select
import struct
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from measure import Bench, Cost

WIDTH, HEIGHT = 1920, 1080
PATIENCE = 180  # seconds
QUIET = 0.5  # seconds without work, after which a program counts as settled
SAMPLES = [(WIDTH // 2 + x, HEIGHT // 2 + y) for x in range(-100, 140, 23)
           for y in range(-60, 100, 17)]
SHARE_ALIKE = 0.9
XWD_COLOUR_COUNT_AT, XWD_COLOUR_SIZE = 76, 12
DAMAGE_REPORT_NON_EMPTY = 3
X_EVENT_SIZE = 192
SAME_FRAME = 0.004  # seconds within which two changes to the screen are one frame


class Program:
    def __init__(self, process: subprocess.Popen[str], start: float) -> None:
        self.process = process
        self.start = start

    def cost(self) -> Cost:
        """So far, over all threads."""
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock))
        elapsed, used = time.perf_counter() - self.start, time.clock_gettime(clock.value)
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return Cost(elapsed * 1000, used * 1000, int(status.split("VmHWM:")[1].split()[0]) / 1024)

    def load(self, seconds: float) -> float:
        """The share of one core that it uses in the next seconds."""
        before = self.cost()
        time.sleep(seconds)
        after = self.cost()
        return (after.processor - before.processor) / (after.elapsed - before.elapsed)

    def wants_to_run(self) -> bool:
        """On a busy machine, a thread of low priority may have work and get no time for it."""
        for thread in Path(f"/proc/{self.process.pid}/task").iterdir():
            with suppress(OSError):
                if "State:\tR" in (thread / "status").read_text():
                    return True
        return False

    def settle(self) -> None:
        while self.load(QUIET) > 0.02 or self.wants_to_run():
            if self.cost().elapsed > PATIENCE * 1000:
                print(f"(still at work after {PATIENCE} s)")
                return


class Screen:
    def __init__(self, bench: Bench) -> None:
        self.servers = ExitStack()
        self.folder = bench.folder
        self.environment = bench.environment | {
            "GSK_RENDERER": "cairo", "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local",
            "GTK_A11Y": "none", "SDL_AUDIODRIVER": "dummy", "ADW_DISABLE_PORTAL": "1",
            "QT_QPA_PLATFORM": "xcb",
        }

    def __enter__(self) -> "Screen":
        self.environment["DISPLAY"] = ":" + self.serve(
            "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", str(self.folder),
            "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = self.serve(
            "dbus-daemon", "--session", "--nofork", "--print-address")
        self.serve("openbox", "--startup", "echo ready")
        with open(self.folder / "Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        (header,) = struct.unpack_from(">I", self.pixels)
        (colours,) = struct.unpack_from(">I", self.pixels, XWD_COLOUR_COUNT_AT)
        first = header + colours * XWD_COLOUR_SIZE
        self.offsets = [first + 4 * (y * WIDTH + x) for x, y in SAMPLES]
        self.empty = self.sample()
        return self

    def __exit__(self, *_: object) -> None:
        self.servers.close()

    def serve(self, *command: str) -> str:
        """Starts a server, and returns the first line that it prints."""
        output = self.servers.enter_context(self.launch(*command, once_empty=False)).process.stdout
        assert output
        return output.readline().strip()

    @contextmanager
    def launch(self, *command: str, once_empty: bool = True) -> Iterator[Program]:
        if once_empty:
            self.wait_for(self.empty)
        start = time.perf_counter()
        with subprocess.Popen(command, env=self.environment, cwd=self.folder, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            try:
                yield Program(process, start)
            finally:
                process.terminate()

    def sample(self) -> list[bytes]:
        """Pixels from the middle of the screen, where both editors show the level."""
        return [self.pixels[offset:offset + 3] for offset in self.offsets]

    def shows(self, picture: list[bytes]) -> bool:
        return sum(a == b for a, b in zip(self.sample(), picture)) >= SHARE_ALIKE * len(picture)

    def wait_for(self, picture: list[bytes], shown: bool = True) -> None:
        deadline = time.monotonic() + PATIENCE
        while self.shows(picture) != shown:
            if time.monotonic() > deadline:
                sys.exit("The screen never showed what was expected")
            time.sleep(0.003)

    def final_picture(self, *command: str) -> list[bytes]:
        with self.launch(*command) as program:
            self.wait_for(self.empty, shown=False)
            program.settle()
            return self.sample()

    def cost_to_show(self, picture: list[bytes], *command: str) -> Cost:
        with self.launch(*command) as program:
            self.wait_for(picture)
            return program.cost()

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self.environment, check=True)

    def frames_a_second(self, seconds: float) -> float:
        """How often the X server reports a change to the screen."""
        x11, damage = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXdamage.so.1")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.environment["DISPLAY"].encode()))
        watch = damage.XDamageCreate(display, x11.XDefaultRootWindow(display),
                                     DAMAGE_REPORT_NON_EMPTY)
        event = ctypes.create_string_buffer(X_EVENT_SIZE)
        frames = [time.perf_counter()]
        while (now := time.perf_counter()) < frames[0] + seconds:
            if not x11.XPending(display):
                select.select([x11.XConnectionNumber(display)], [], [], 0.1)
                continue
            x11.XNextEvent(display, event)
            damage.XDamageSubtract(display, watch, 0, 0)
            if now - frames[-1] > SAME_FRAME:
                frames.append(now)
        x11.XCloseDisplay(display)
        return (len(frames) - 1) / seconds
