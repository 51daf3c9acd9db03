"""A page that walks an episode: step by step, stage by stage, or on its own."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from clinsim.core.errors import InputError
from clinsim.views import story
from clinsim.views.replay import chart
from clinsim.views.replay.document import Document
from clinsim.views.replay.library import Reading
from clinsim.views.replay.lines import one_line
from clinsim.views.replay.page import Key

if TYPE_CHECKING:
    from clinsim.views.replay.viewer import Viewer

TICKS_PER_SECOND = 20
_SECONDS_PER_STEP = (0.25, 0.5, 1, 2, 4, 8)


class SteppingPage(Document):
    has_cursor = True

    def __init__(self, viewer: Viewer, number: int, cursor: int = 0) -> None:
        super().__init__(viewer, cursor)
        self.number, self.is_playing = number, False
        self._pace, self._ticks = _SECONDS_PER_STEP.index(2), 0
        self._sizes = 0, 0
        self._tabs: list[tuple[str, Text]] = []

    @abstractmethod
    def stages(self) -> Sequence[str]:
        """Of each block that is a step."""

    def has_grown(self) -> bool:
        """Whether more of the episode was written since the last look."""
        other, ours = self.viewer.other, self.reading()
        theirs = other.counterpart(ours.episode) if other and ours else None
        sizes = self.library.roster.size_of(self.number), other.roster.size_of(theirs) if other and theirs else 0
        before, self._sizes = self._sizes, sizes
        return before != sizes

    def reading(self) -> Reading | None:
        """None for a damaged episode, whose page then holds only the error."""
        try:
            return self.library.read(self.number)
        except InputError:
            return None

    def title(self) -> Text:
        if not (reading := self.reading()):
            return Text(f"episode {self.number}")
        name = story.case_name(reading.episode.case_id, reading.episode.repeat)
        return Text.assemble(one_line(name, "bold"), "  ", one_line(reading.title))

    def stage_bar(self, readings: Sequence[Reading], width: int) -> Text:
        stages = self.stages()
        current = stages[min(self.cursor, len(stages) - 1)] if stages else ""
        self._tabs = chart.stage_tabs(self.library, readings, current, width)
        bar = Text.assemble(*(text for _, text in self._tabs))
        bar.rstrip_end(width)
        return bar

    def click_stage_bar(self, column: int) -> None:
        for stage, text in self._tabs:
            if 0 <= column < text.cell_len:
                self._go_to_stage(stage)
            column -= text.cell_len

    def playing_status(self) -> str:
        return f"▶ {_SECONDS_PER_STEP[self._pace]:g} s · " if self.is_playing else ""

    def stepping_keys(self) -> list[Key]:
        digits = dict(zip("123456789", self.library.stages, strict=False))
        return [
            Key("right l", "next step", lambda: self.go_to(self.cursor + 1), "←→ step"),
            Key("left h", "previous step", lambda: self.go_to(self.cursor - 1)),
            Key("] tab", "next stage", lambda: self._turn_stage(1), "[] stage"),
            Key("[ shift+tab", "previous stage", lambda: self._turn_stage(-1)),
            Key(" ".join(digits), "to that stage", lambda: self._go_to_stage(digits[self.viewer.pressed])),
            Key("space", "play or pause", self._play, "space play"),
            Key("+ =", "play faster", lambda: self._change_pace(-1)),
            Key("-", "play slower", lambda: self._change_pace(1)),
            Key(".", "next episode of the list", lambda: self.viewer.turn_episode(self, 1)),
            Key(",", "previous episode of the list", lambda: self.viewer.turn_episode(self, -1)),
        ]

    def tick(self) -> bool:
        self._ticks += 1
        if not self.is_playing or self._ticks < _SECONDS_PER_STEP[self._pace] * TICKS_PER_SECOND:
            return False
        self._ticks = 0
        self.go_to(self.cursor + 1)
        self.is_playing = self.cursor < self.last
        return True

    def _play(self) -> None:
        self.is_playing, self._ticks = not self.is_playing, 0
        if self.is_playing and self.cursor == self.last:
            self.go_to(0)

    def _change_pace(self, change: int) -> None:
        self._pace = max(min(self._pace + change, len(_SECONDS_PER_STEP) - 1), 0)
        self.viewer.say(f"A step every {_SECONDS_PER_STEP[self._pace]:g} s")

    def _go_to_stage(self, stage: str) -> None:
        if stage in (stages := list(self.stages())):
            self.jump_to(stages.index(stage))
        else:
            self.viewer.say(f"The episode has not reached {stage}")

    def _turn_stage(self, direction: int) -> None:
        stages = self.stages()
        starts = [at for at, stage in enumerate(stages) if at == 0 or stage != stages[at - 1]]
        ahead = [at for at in starts[::direction] if (at - self.cursor) * direction > 0]
        if ahead:
            self.jump_to(ahead[0])
