# SPDX-License-Identifier: GPL-3.0-or-later
"""A headless Chromium, worked with real keys and touches over the DevTools protocol.

The protocol runs through two pipes, so it needs no driver and opens no port.
"""

import base64
import fcntl
import json
import os
import select
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PATIENCE = int(os.environ.get("LEVELWRIGHT_PATIENCE", 30))
FLAGS = [
    "--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-dev-shm-usage",
    "--mute-audio", "--no-first-run", "--disable-background-networking", "--disable-sync",
    "--disable-component-update", "--disable-quic", "--disable-extensions",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    # A sandboxed frame stays in its page's process, where the page's session can reach it.
    "--disable-features=IsolateSandboxedIframes", "--disable-site-isolation-trials",
]
# Each key's physical code, with the value and the number that it has on an American keyboard.
KEYS = {
    "Backspace": ("Backspace", 8), "Tab": ("Tab", 9), "Enter": ("Enter", 13),
    "ShiftLeft": ("Shift", 16), "ControlLeft": ("Control", 17), "Escape": ("Escape", 27),
    "Space": (" ", 32), "ArrowLeft": ("ArrowLeft", 37), "ArrowUp": ("ArrowUp", 38),
    "ArrowRight": ("ArrowRight", 39), "ArrowDown": ("ArrowDown", 40), "Period": (".", 190),
    **{f"Key{letter}": (letter.lower(), ord(letter)) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
}


class Chromium:
    """The browser's process, and the messages to and from it."""

    def __init__(self, home):
        its_input, commands = os.pipe()
        self.replies, its_output = os.pipe()

        def place_pipes():
            # Chromium reads descriptor 3 and writes 4, either of which may be a pipe already.
            ends = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 5) for end in (its_input, its_output)]
            os.dup2(ends[0], 3)
            os.dup2(ends[1], 4)

        # Chromium refuses to start its own sandbox as root.
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(
            ["chromium", *FLAGS, *as_root, f"--user-data-dir={home}/profile"],
            env={"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"},
            preexec_fn=place_pipes, close_fds=False, stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(its_input)
        os.close(its_output)

        self.commands = os.fdopen(commands, "wb")
        self.unread = bytearray()
        self.last_id = 0
        self.tabs = {}

    def close(self):
        self.send("Browser.close", {})
        self.process.wait(PATIENCE)
        self.commands.close()
        os.close(self.replies)

    def send(self, method, parameters, session=None):
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": parameters}
        if session:
            message["sessionId"] = session
        self.commands.write(json.dumps(message).encode() + b"\0")
        self.commands.flush()
        return self.last_id

    def receive(self):
        """The next message. If it is an event, its tab has been told."""
        while 0 not in self.unread:
            if not select.select([self.replies], [], [], 10 * PATIENCE)[0]:
                raise TimeoutError("Chromium does not answer")
            more = os.read(self.replies, 1 << 20)
            if not more:
                raise EOFError("Chromium has ended")
            self.unread += more

        text, _, self.unread = self.unread.partition(b"\0")
        message = json.loads(text)
        if "method" in message and message.get("sessionId") in self.tabs:
            self.tabs[message["sessionId"]].note(message["method"], message["params"])
        return message

    def call(self, method, parameters, session=None):
        sent = self.send(method, parameters, session)
        while (message := self.receive()).get("id") != sent:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']['message']}")
        return message["result"]


class Tab:
    """A page with storage of its own. It lists its `requests` and its console's `errors`."""

    def __init__(self, browser):
        self.browser = browser
        self.requests, self.errors = [], []
        self.loads = 0
        self.frame_context = None
        self.fingers = {}

        self.profile = browser.call("Target.createBrowserContext", {})
        self.target = browser.call("Target.createTarget", {"url": "about:blank", **self.profile})
        attached = browser.call("Target.attachToTarget", {**self.target, "flatten": True})
        self.session = attached["sessionId"]
        browser.tabs[self.session] = self

        for domain in "Page", "Runtime", "Network", "Log":
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.resize(1280, 720)

    def close(self):
        self.browser.call("Target.disposeBrowserContext", self.profile)
        del self.browser.tabs[self.session]

    def call(self, method, **parameters):
        return self.browser.call(method, parameters, self.session)

    def note(self, event, details):
        if event == "Page.loadEventFired":
            self.loads += 1
        elif event == "Network.requestWillBeSent":
            if not details["request"]["url"].startswith(("data:", "blob:")):
                self.requests.append(details["request"]["url"])
        elif event == "Runtime.executionContextCreated":
            context = details["context"]
            in_frame = context["auxData"]["frameId"] != self.target["targetId"]
            self.frame_context = context["id"] if in_frame else None
        elif event == "Runtime.exceptionThrown":
            self.errors.append(describe_exception(details["exceptionDetails"]))
        elif event == "Runtime.consoleAPICalled" and details["type"] == "error":
            self.errors.append(str(details["args"]))
        elif event == "Log.entryAdded" and details["entry"]["level"] == "error":
            self.errors.append(details["entry"]["text"])

    def load(self, method, **parameters):
        loads = self.loads
        # Going to another fragment of the same page loads nothing.
        result = self.call(method, **parameters)
        if method == "Page.navigate" and "loaderId" not in result:
            return
        while self.loads == loads:
            self.browser.receive()

    def open(self, path, fragment=""):
        self.load("Page.navigate", url=Path(path).resolve().as_uri() + fragment)

    def reload(self):
        self.load("Page.reload")

    def run_before_pages(self, script):
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def resize(self, width, height, scale=1, touch=False):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=scale, mobile=touch)
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)

    def evaluate(self, expression):
        """The awaited value of a script, in the page's iframe if it has one."""
        where = {"contextId": self.frame_context} if self.frame_context else {}
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True,
                           returnByValue=True, **where)
        if "exceptionDetails" in answer:
            raise AssertionError(describe_exception(answer["exceptionDetails"]))
        return answer["result"].get("value")

    def wait_for(self, expression):
        """The value of a script, as soon as that is true."""
        deadline = time.monotonic() + PATIENCE
        while not (value := self.evaluate(expression)):
            if time.monotonic() > deadline:
                raise AssertionError(f"Never true: {expression}\nConsole: {self.errors}")
            time.sleep(0.02)
        return value

    def key_down(self, code, value=None):
        """Presses the key at a physical position. Another layout gives it another `value`."""
        value = value or KEYS[code][0]
        text = "\r" if code == "Enter" else value if len(value) == 1 else ""
        self.call("Input.dispatchKeyEvent", type="keyDown", code=code, key=value, text=text,
                  windowsVirtualKeyCode=KEYS[code][1])

    def key_up(self, code, value=None):
        self.call("Input.dispatchKeyEvent", type="keyUp", code=code, key=value or KEYS[code][0],
                  windowsVirtualKeyCode=KEYS[code][1])

    def press(self, *codes):
        for code in codes:
            self.key_down(code)
            self.key_up(code)

    def middle_of(self, selector):
        """Waits until an element is shown, scrolls to it, and gives its middle."""
        return self.wait_for(f"""(() => {{
            const element = document.querySelector({json.dumps(selector)});
            if (!element?.checkVisibility()) return null;
            element.scrollIntoView({{block: "nearest", behavior: "instant"}});
            const box = element.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }})()""")

    def click(self, selector):
        x, y = self.middle_of(selector)
        for kind in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def touch_down(self, x, y, finger=0):
        """Puts a finger down, or slides it if it is down already."""
        kind = "touchMove" if finger in self.fingers else "touchStart"
        self.fingers[finger] = {"x": x, "y": y, "id": finger}
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=list(self.fingers.values()))

    def touch_up(self, finger=0):
        self.call("Input.dispatchTouchEvent", type="touchEnd",
                  touchPoints=[self.fingers.pop(finger)])

    def tap(self, selector):
        self.touch_down(*self.middle_of(selector))
        self.touch_up()

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))


def describe_exception(details):
    return details.get("exception", {}).get("description", details["text"])


class BrowserTest(unittest.TestCase):
    """Each test has a new `tab` and an empty `folder`, and fails on an error in the console."""

    @classmethod
    def setUpClass(cls):
        home = cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        cls.browser = Chromium(home)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.tab = Tab(self.browser)
        self.addCleanup(self.tab.close)

    def tearDown(self):
        self.assertEqual(self.tab.errors, [])
