"""One episode, with the pages that open from it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import Group
from rich.text import Text

from clinsim.runs.notes import Note
from clinsim.views.replay import chart, telling
from clinsim.views.replay.document import Block, Document, TextPage, spaced
from clinsim.views.replay.library import Reading
from clinsim.views.replay.lines import beside, filled, lines_of, one_line
from clinsim.views.replay.page import Key
from clinsim.views.replay.raw import raw_blocks
from clinsim.views.replay.stepping import SteppingPage

if TYPE_CHECKING:
    from clinsim.views.replay.viewer import Viewer

_SIDEBAR_FROM, _SIDEBAR_WIDTH = 110, 42
_TIMELINE_FROM, _TIMELINE_WIDTH = 145, 29


class EpisodePage(SteppingPage):
    def __init__(self, viewer: Viewer, number: int, cursor: int = 0) -> None:
        super().__init__(viewer, number, cursor)
        self._head_height = 0
        self._timeline_steps: list[int] = []

    def blocks(self) -> Iterable[Block]:
        reading = self.library.read(self.number)
        return [telling.step_parts(self.library, reading, at) for at in range(_positions(reading))]

    def stages(self) -> Sequence[str]:
        return [step.stage for step in reading.episode.steps] if (reading := self.reading()) else []

    def status(self) -> str:
        if not (reading := self.reading()):
            return ""
        place = f"step {self.cursor + 1}/{_positions(reading)}"
        return self.playing_status() + " · ".join([place, *telling.spent(reading.episode, self.cursor + 1)])

    def reload(self) -> None:
        super().reload()
        is_at_the_edge = self.viewer.follow and self.cursor == self.last and self.viewer.page is self
        if is_at_the_edge and not self.viewer.prompt and (reading := self.reading()):
            self.keep_up(reading)

    def keep_up(self, reading: Reading) -> None:
        self.go_to(self.cursor)
        self.cursor = _positions(reading) - 1

    def draw(self, width: int, height: int) -> list[Text]:
        if not (reading := self.reading()):
            return self.window(width, height)
        head = [self.stage_bar([reading], width)]
        if self.library.origin:
            head.append(one_line(f" {self.library.origin}", "dim"))
        if width < _SIDEBAR_FROM and reading.panels:
            head += chart.strip(reading.panels[min(self.cursor, len(reading.panels) - 1)])
        head.append(Text("─" * width, "dim"))
        self._head_height, height = len(head), height - len(head)
        left = [(self._timeline(reading, height), _TIMELINE_WIDTH)] if width >= _TIMELINE_FROM else []
        right = [(self._sidebar(reading, height), _SIDEBAR_WIDTH)] if width >= _SIDEBAR_FROM else []
        self._timeline_steps = self._timeline_steps if left else []
        width -= sum(taken + 1 for _, taken in (*left, *right))
        return head + beside([*left, (self.window(width, height, hide_future=self.is_playing), width), *right])

    def click(self, column: int, row: int) -> None:
        below = row - self._head_height
        if row == 0:
            self.click_stage_bar(column)
        elif not self._timeline_steps or column > _TIMELINE_WIDTH:
            self.select_row(below)
        elif 0 <= below < len(self._timeline_steps):
            self.go_to(self._timeline_steps[below])

    def keys(self) -> list[Key]:
        viewer, library = self.viewer, self.library

        def why() -> Iterable[Block]:
            return telling.why_sections(library, library.read(self.number), with_contents=True)

        def panels() -> Iterable[Block]:
            return chart.panel_sections(library, library.read(self.number), self.cursor)

        onward, back, *others = self.stepping_keys()
        return [
            onward,
            back,
            Key("w", "why this score", lambda: viewer.open(TextPage(viewer, "why this score", why, "w")), "w why"),
            Key("r", "the raw requests and replies", lambda: viewer.open(RawPage(self)), "r raw"),
            *others,
            Key("f", "flag this step, or unflag it", self._flag, "f flag"),
            Key("c", "write a note on this step", self._ask_for_note, "c note"),
            Key("v", "the sidebar as a page", lambda: viewer.open(TextPage(viewer, "how things stand", panels, "v"))),
            *super().keys(),
        ]

    def _timeline(self, reading: Reading, height: int) -> list[Text]:
        lines = chart.timeline(self.library, reading, self.cursor, _TIMELINE_WIDTH)
        lines = [line for line in lines if not self.is_playing or line[0] <= self.cursor]
        here = max((row for row, (at, _) in enumerate(lines) if at <= self.cursor), default=0)
        lines = lines[max(min(here - height // 2, len(lines) - height), 0) :][:height]
        self._timeline_steps = [at for at, _ in lines]
        return filled([text for _, text in lines], height)

    def _sidebar(self, reading: Reading, height: int) -> list[Text]:
        sections = spaced(chart.panel_sections(self.library, reading, self.cursor))
        lines = lines_of(Group(*(part for section in sections for part in section)), _SIDEBAR_WIDTH - 2)[:-1]
        if len(lines) > height:
            lines[height - 1 :] = [Text("… v shows the rest", "dim")]
        return filled([Text.assemble(" ", line) for line in lines], height)

    def _note(self) -> Note:
        episode, step, blind = self.library.read(self.number).episode, self.cursor + 1, self.library.blind
        self.library.notes.reload()
        own = (note for note in self.library.notes_on(episode) if (note.step, note.blind) == (step, blind))
        return next(own, Note(case_id=episode.case_id, repeat=episode.repeat, step=step, blind=blind))

    def _flag(self) -> None:
        note = self._note()
        self._save(note.model_copy(update={"flagged": not note.flagged}))

    def _ask_for_note(self) -> None:
        note, self.is_playing = self._note(), False

        def save(text: str) -> None:
            self._save(note.model_copy(update={"text": text.strip()}))

        self.viewer.ask(f"Note on step {note.step}", save, note.text)

    def _save(self, note: Note) -> None:
        self.library.notes.write(note)
        self.viewer.reload()
        self.go_to(note.step - 1)
        held = " and ".join(["a flag"] * note.flagged + ["a note"] * bool(note.text))
        self.viewer.say(f"Saved: step {note.step} has {held or 'no flag or note'}")


class RawPage(Document):
    def __init__(self, episode: EpisodePage) -> None:
        super().__init__(episode.viewer)
        self._episode, self._is_whole = episode, False

    def title(self) -> Text:
        return Text(f"raw step {self._episode.cursor + 1}")

    def blocks(self) -> Iterator[Block]:
        episode = self.library.read(self._episode.number).episode
        yield from spaced(raw_blocks(episode, self._episode.cursor + 1, whole=self._is_whole))

    def keys(self) -> list[Key]:
        return [
            Key("right l", "next step", lambda: self._turn(1), "←→ step"),
            Key("left h", "previous step", lambda: self._turn(-1)),
            Key("] tab", "next request or reply", lambda: self.jump_to(self.cursor + 1), "[] request, reply"),
            Key("[ shift+tab", "previous request or reply", lambda: self.jump_to(self.cursor - 1)),
            Key("a", "all of each request, or only what is new in it", self._toggle_whole, "a all"),
            *super().keys(),
            Key("r", "close this page", self.viewer.back),
        ]

    def _turn(self, direction: int) -> None:
        self._episode.go_to(self._episode.cursor + direction)
        self.go_to(0, top=0)
        self.reload()

    def _toggle_whole(self) -> None:
        self._is_whole = not self._is_whole
        self.go_to(0, top=0)
        self.reload()


def _positions(reading: Reading) -> int:
    """The steps, and the one at which an unfinished episode waits."""
    return len(reading.episode.steps) + (not reading.episode.finished)
