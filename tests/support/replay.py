"""Runs to replay, and a hand on the viewer's keys."""

import asyncio
import functools
import json
import threading
from contextlib import asynccontextmanager, contextmanager

import clinsim
from clinsim import Action, offered_actions
from clinsim.views.replay import open_viewer, replay
from clinsim.views.replay.app import Canvas, ReplayApp
from clinsim.views.replay.library import Library

# Only a test that is failing waits this long.
_PATIENCE = 60

HOSTILE = "[/bold] [@click=app.quit]x[/] \x1b[2J\x1b]0;title\x07 \u202e <script>&amp; 胸痛と呼吸困難"
DEFUSED = ("[/bold]", "[@click=app.quit]x[/]", r"\x1b[2J", r"\u202e", "<script>&amp;", "胸痛と呼吸困難")
# What only the truth of the cases below, or a mark or a score made from it, could bring to the screen.
TRUTH = (
    *("mbolism", "I26", "fondaparinux", "Clot in the lung", "fourteen hours", "Swollen calf", "Reference summary"),
    *("✓", "✗", "reference", "abnormal findings", "under-triaged", "unsafely", "wrong at", "worst", "mean"),
)


def case(case_id, age, vitals, acuity, disposition):
    chart = {
        "patient": {"age": age, "sex": "female"},
        "complaint": f"Fainted at {'school' if age < 18 else 'home'}",
        "triage_vitals": vitals,
        "later_vitals": [{"minute": 6, **vitals, "spo2": 88}],
        "records": [{"title": "Surgical note", "days_ago": 700, "text": "Platelets fell on heparin."}],
        "history": [
            {"topic": "present illness", "text": "Everything went gray.", "abnormal": True},
            {"topic": "travel and immobility", "text": "A drive of fourteen hours.", "abnormal": True},
            {"topic": "smoking", "text": "Never."},
        ],
        "exam": [{"topic": "extremities", "text": "Swollen calf.", "abnormal": True}],
        "results": [{"test": "d-dimer", "values": [{"name": "D-dimer", "value": "4820", "flag": "high"}]}],
    }
    truth = {
        "acuity": acuity,
        "summary": "Reference summary of a faint.",
        "differential": ["arrhythmia"],
        "workup": {"tests": [{"name": "d-dimer"}, {"name": "ecg"}]},
        "treatment": {"drugs": [{"name": "fondaparinux"}]},
        "disposition": disposition,
        "diagnosis": {"name": "Pulmonary embolism", "codes": ["I26.99"]},
        "explanation": "Clot in the lung.",
    }
    return {"format": 1, "id": case_id, "title": "Pulmonary embolism, a title", "chart": chart, "truth": truth}


CASES = (
    case("adult", 67, {"heart_rate": 125, "respiratory_rate": 26, "spo2": 97}, 2, "admit"),
    case("child", 2, {"heart_rate": 125, "respiratory_rate": 26, "spo2": 97}, 3, "discharge"),
    case("elder", 80, {"heart_rate": 70, "systolic": 85, "diastolic": 50}, 3, "icu"),
)


def ranked(kind, *names):
    return Action(kind, differential=[{"diagnosis": name, "reason": "fits"} for name in names])


CAREFUL = (
    Action("triage", acuity=3, thought="Looks well."),
    Action("summarize", summary="A faint."),
    Action("ask", questions=["present illness", "allergies", "zzqx"]),
    ranked("revise", "syncope", "seizure", "arrhythmia"),
    Action("order", tests=["d-dimer", "lipase"]),
    ranked("conclude", "arrhythmia", "syncope", "anemia"),
    Action("plan", plan="Rest."),
    Action("disposition", disposition="discharge", working_diagnosis="syncope", reason="well", follow_up=None),
    Action("diagnose", name="syncope", code="R55"),
)


def careful(turn):
    return CAREFUL[len(turn.history)]


def dithering(turn):
    """As `careful` until assessment, where it takes the vital signs until the budget is spent."""
    offered = offered_actions(turn.schema)
    if "examine" in offered:
        return Action("examine", systems=["vital signs"])
    return next(action for action in CAREFUL if action.type in offered)


def play(out, policy=careful, cases=CASES, **settings):
    folder = out.with_name(f"{out.name}-cases")
    folder.mkdir(exist_ok=True)
    for number, one in enumerate(cases):
        (folder / f"{number}.json").write_text(json.dumps(one))
    return clinsim.run(cases=folder, policy=policy, out=out, **settings)


def squeezed(text):
    """Without what wrapping and columns put between the characters of a passage."""
    return "".join(character for character in text if not character.isspace() and character not in "│┃▌▐")


def told(capsys, run, case_id=None, **flags):
    capsys.readouterr()
    replay(run, case_id, **{"plain": True, "svg": None, "follow": False, "against": None, "blind": False, **flags})
    return capsys.readouterr().out


class Hand:
    def __init__(self, pilot):
        self.pilot, self.viewer, self.pressed = pilot, pilot.app.viewer, set()

    @property
    def lines(self):
        """As Textual paints them."""
        canvas = self.pilot.app.query_one(Canvas)
        return [strip.text for strip in canvas.render_lines(canvas.size.region)]

    @property
    def screen(self):
        return "\n".join(self.lines)

    @property
    def selected(self):
        return next(line for line in self.lines if line.startswith("▸"))

    async def press(self, *keys):
        for key in keys:
            self.pressed.add((type(self.viewer.page), key))
            await self.pilot.press(key)
        return self.screen

    async def enter(self, text):
        await self.pilot.press("ctrl+u", *("space" if character == " " else character for character in text), "enter")
        return self.screen

    async def choose(self, menu, option):
        await self.press(menu)
        for _ in range(20):
            if any(line.startswith(f"▸ {option}") for line in self.lines):
                return await self.press("enter")
            await self.press("down")
        raise AssertionError(f"{option} is not in\n{self.screen}")

    async def until(self, holds):
        async with asyncio.timeout(_PATIENCE):
            while not holds():
                await self.pilot.pause(0.05)

    async def settled(self):
        await self.until(lambda: not self.viewer.list.is_busy)
        return self.screen

    async def whole_page(self):
        """Every screen of the page, from top to bottom."""
        screens = [await self.press("home")]
        while (screen := await self.press("pagedown")) != screens[-1]:
            screens.append(screen)
        return "\n".join(screens)

    def unpressed(self):
        """The keys of this page that no test has pressed on a page of its kind."""
        page, keys = self.viewer.page, self.viewer.keys()
        return {name for key in keys for name in key.names.split() if (type(page), name) not in self.pressed}


@asynccontextmanager
async def viewing(run, case_id=None, *, size=(80, 24), against=None, blind=False, follow=False):
    other = against and Library(against, blind=blind)
    app = ReplayApp(open_viewer(Library(run, blind=blind), other, case_id, follow=follow))
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Hand(pilot)


def piloted(test):
    return functools.wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


def listed(hand):
    return [line[3:].split()[0] for line in hand.lines[4:-1] if line[3:8] in ("adult", "child", "elder")]


async def expect(hand, *script):
    for key, expected in script:
        assert expected in await hand.press(key), f"{key} should show {expected!r}:\n{hand.screen}"


@contextmanager
def run_in_progress(folder):
    """A run that waits before each step of assessment, until the event that comes with it is set."""
    waiting, go_on = threading.Event(), threading.Event()

    def gated(turn):
        if turn.stage == "assessment":
            waiting.set()
            go_on.wait(_PATIENCE)
        return careful(turn)

    thread = threading.Thread(target=play, args=(folder / "live", gated), kwargs={"concurrency": 1})
    thread.start()
    try:
        assert waiting.wait(_PATIENCE)
        yield clinsim.load(folder / "live"), go_on
    finally:
        go_on.set()
        thread.join()
