"""One case as two runs played it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from clinsim.core.errors import InputError
from clinsim.views.replay.comparison import Comparison
from clinsim.views.replay.document import Block
from clinsim.views.replay.episode_page import EpisodePage
from clinsim.views.replay.library import Library
from clinsim.views.replay.lines import lines_of
from clinsim.views.replay.page import Key
from clinsim.views.replay.stepping import SteppingPage

if TYPE_CHECKING:
    from clinsim.views.replay.viewer import Viewer

_HEAD_HEIGHT = 3


class ComparisonPage(SteppingPage):
    def __init__(self, viewer: Viewer, other: Library, number: int) -> None:
        super().__init__(viewer, number)
        self._other = other
        self.reload()
        if self._comparison and self._comparison.divergence:
            self.jump_to(self._comparison.divergence - 1)

    def reload(self) -> None:
        super().reload()
        self._comparison: Comparison | None = None
        try:
            ours = self.library.read(self.number)
            if (theirs := self._other.counterpart(ours.episode)) is None:
                raise InputError("The other run has no episode of this case. Enter opens this run's alone.")
            self._comparison = Comparison((self.library, ours), (self._other, self._other.read(theirs)))
        except InputError as error:
            self._error = error

    def blocks(self) -> Iterable[Block]:
        if not (comparison := self._comparison):
            raise self._error
        return [*map(comparison.pair_parts, range(len(comparison.pairs))), comparison.ending_parts()]

    def stages(self) -> Sequence[str]:
        comparison = self._comparison
        return [comparison.stage_at(at) for at in range(len(comparison.pairs))] if comparison else []

    def status(self) -> str:
        return self.playing_status() + (f"they {self._comparison.summary}" if self._comparison else "")

    def draw(self, width: int, height: int) -> list[Text]:
        if not (comparison := self._comparison):
            return self.window(width, height)
        head = [
            self.stage_bar([reading for _, reading in comparison.sides], width),
            Text.assemble(" ", lines_of(comparison.names(), width - 2)[0]),
            Text("─" * width, "dim"),
        ]
        return head + self.window(width, height - _HEAD_HEIGHT, hide_future=self.is_playing)

    def click(self, column: int, row: int) -> None:
        self.click_stage_bar(column) if row == 0 else self.select_row(row - _HEAD_HEIGHT)

    def keys(self) -> list[Key]:
        return [
            Key("d", "to the first divergence", self._go_to_divergence, "d divergence"),
            Key("enter", "open the left episode at this step", self._open_ours, "enter open left"),
            *self.stepping_keys(),
            *super().keys(),
        ]

    def _go_to_divergence(self) -> None:
        if self._comparison and self._comparison.divergence:
            self.jump_to(self._comparison.divergence - 1)
        else:
            self.viewer.say("There is no divergence")

    def _open_ours(self) -> None:
        pairs = self._comparison.pairs[: self.cursor + 1] if self._comparison else []
        number = max((ours.number for ours, _ in pairs if ours), default=1)
        self.viewer.open(EpisodePage(self.viewer, self.number, number - 1))
