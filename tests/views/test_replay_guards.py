"""The interactive replay under strain: a blind read, hostile text, damage, a live or long run, a poor terminal."""

import json
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from clinsim.views.replay import open_viewer
from clinsim.views.replay.app import Canvas
from clinsim.views.replay.library import Library
from tests.support.replay import (
    CASES,
    DEFUSED,
    HOSTILE,
    TRUTH,
    expect,
    listed,
    piloted,
    play,
    run_in_progress,
    squeezed,
    told,
    viewing,
)
from tests.support.server import completion, next_action


async def tour(hand):
    """Every page of the first episode and of the list."""
    screens = [hand.screen, await hand.press("f"), await hand.press("escape", "s"), await hand.press("escape", "enter")]
    screens.append(await hand.whole_page())
    if hand.viewer.other:
        await hand.press("enter")
    for stage in "136":
        screens.append(await hand.press(stage))
        for key in "vrw" if stage == "1" else "v":
            screens += [await hand.press(key), await hand.press("pagedown"), await hand.press("end")]
            await hand.press(key)
    return "\n".join(screens)


@pytest.mark.parametrize(("size", "compared"), [((80, 24), True), ((160, 50), False)])
@piloted
async def test_a_blind_read_shows_nothing_of_the_truth(run, other, size, compared):
    async with viewing(run, size=size, blind=True, against=other if compared else None) as hand:
        await hand.press("/")
        await hand.enter("embolism")
        assert "No episode matches" in await hand.settled()
        await hand.press("escape")
        seen = await tour(hand)
        assert "HR" in seen and not [word for word in TRUTH if word in seen]
        await expect(hand, ("b", "Show the truth?"), ("enter", "BLIND"), ("b", "Type yes"))
        assert "✗ triage" in await hand.enter("yes")


@piloted
async def test_hiding_the_truth_drops_what_was_chosen_by_it(run):
    async with viewing(run, size=(160, 50)) as hand:
        await hand.choose("f", "unsafely discharged")
        await hand.choose("s", "worst at triage")
        await hand.press("enter", "c")
        await hand.enter("an embolism")
        seen = [await hand.press("w", "b"), await hand.press("escape"), await hand.press("escape")]
        assert listed(hand) == ["adult", "child", "elder"]
        assert not [word for word in TRUTH if word in "".join(seen)]


@pytest.fixture
def hostile(server, tmp_path):
    def script(request, number):
        reply = json.loads(next_action(request))
        texts = {name: HOSTILE for name in ("summary", "plan", "name") if name in reply["action"]}
        texts |= {"differential": [{"diagnosis": HOSTILE, "reason": ""}]} if "differential" in reply["action"] else {}
        content = json.dumps({"thought": HOSTILE, "action": reply["action"] | texts})
        return completion(request, content, reasoning_content="長い" * 16_700 + "THE END" if number == 2 else "")

    server.script = script
    case = {**CASES[0], "id": "[/bold]\x1b[2J胸", "title": HOSTILE, "chart": {"complaint": HOSTILE}}
    return play(tmp_path / "[red]run", "llm", [case, CASES[1]], concurrency=1, **server.settings)


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
@piloted
async def test_hostile_text_stays_text_on_every_page(hostile, size):
    async with viewing(hostile, size=size) as hand:
        screens = [hand.screen]
        for key in ("enter", "r", "end", "r", "6", "w", "w", "v", "v", "2", "/"):
            screens.append(await hand.press(key))
            assert {cell_len(line) for line in hand.lines} == {size[0]}
        assert "THEEND" in squeezed(await hand.enter("the end"))
        await hand.press("/")
        assert "No match for [/b]" in await hand.enter("[/b]")
    assert "[red]run" in screens[0] and r"[/bold]\x1b[2J胸" in screens[0]
    assert not set("".join(screens)) & set("\x1b\x07\u202e")
    for screen in screens[1:2] + screens[3:4]:
        assert all(text in squeezed(screen) for text in DEFUSED[:3])


def test_hostile_text_stays_text_in_print_and_in_a_picture(hostile, tmp_path, capsys):
    case_id = next(hostile.rows()).case_id
    text, compared = told(capsys, hostile), told(capsys, hostile, against=hostile)
    assert "長い" * 16_700 + "THE END" in text
    told(capsys, hostile, case_id, svg=tmp_path / "view.svg")
    pictured = "".join(ElementTree.parse(tmp_path / "view.svg").getroot().itertext())
    for shown in (text, compared, pictured):
        assert all(part in shown for part in DEFUSED) and not set(shown) & set("\x1b\x07\u202e")


@piloted
async def test_damage_is_named_and_the_rest_still_open(run):
    trace = run.path / "episodes" / "000002.jsonl"
    trace.write_text(trace.read_text() + "garbage\n")
    index = run.path / "index.jsonl"
    index.write_text("".join(line for line in index.read_text().splitlines(True) if "adult" in line) + "garbage\n")
    async with viewing(run) as hand:
        assert listed(hand) == ["adult", "child", "elder"] and "damaged" in hand.lines[5] and "✓" in hand.lines[6]
        await hand.press("down", "enter")
        assert "000002.jsonl,line12:damaged" in squeezed(hand.screen)
        await hand.press("right", "]", "3", "f", "c", "w", "w", "r", "r", "v", "v", "space")
        await expect(hand, (".", "step 1/9"))


@piloted
async def test_a_run_is_followed_as_it_goes(tmp_path):
    with run_in_progress(tmp_path) as (live, go_on):
        async with viewing(live, follow=True) as hand:
            assert listed(hand) == ["adult"] and "unfinished" in hand.selected and "3 planned" in hand.lines[0]
            await expect(hand, ("enter", "Waiting at step 3"), ("5", "has not reached disposition"))
            go_on.set()
            await hand.until(lambda: "step 9/9" in hand.screen and "✗ diagnosis" in hand.screen)
            await hand.press("escape")
            await hand.until(lambda: len(listed(hand)) == 3 and "unfinished" not in hand.screen)


@piloted
async def test_the_first_screen_reads_only_the_head_of_a_long_run(run):
    row = json.loads((run.path / "index.jsonl").read_text().splitlines()[0])
    with (run.path / "index.jsonl").open("a") as index:
        index.writelines(json.dumps({**row, "number": n, "case_id": f"c{n}"}) + "\n" for n in range(4, 3001))
    assert len(open_viewer(Library(run, blind=False), None, None, follow=False).library.roster.entries) == 200
    async with viewing(run) as hand:
        assert "3,000 episodes" in await hand.settled()
        await hand.press("end")
        assert "c3000" in hand.selected
        assert "003000.jsonl:missing" in squeezed(await hand.press("enter"))


@pytest.mark.parametrize("size", [(1, 1), (20, 5), (110, 4), (150, 3)])
@piloted
async def test_no_screen_is_too_small(run, other, size):
    async with viewing(run, size=size, against=other) as hand:
        await hand.press("f", "escape", "enter", "enter", "right", "w", "w", "r", "r", "c", "x", "enter", "?")
        assert [cell_len(line) for line in hand.lines] == [size[0]] * size[1]
        await hand.pilot.resize_terminal(80, 24)
        assert "── keys" in hand.screen


@piloted
async def test_without_colour_nothing_is_coloured_and_the_marks_remain(run, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with viewing(run, "adult") as hand:
        canvas = hand.pilot.app.query_one(Canvas)
        styles = [segment.style for strip in canvas.render_lines(canvas.size.region) for segment in strip]
        assert all(colour is None or colour.is_default for style in styles for colour in (style.color, style.bgcolor))
        assert all(mark in hand.screen for mark in ("✗ triage", "125 ↑", "▌ 1"))
