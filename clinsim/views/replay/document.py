"""A page of blocks that scrolls, and can be searched."""

from __future__ import annotations

import sys
from abc import abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.text import Text

from clinsim.core.errors import InputError
from clinsim.views.console import safe
from clinsim.views.replay.lines import Match, filled, find, fit, lines_of
from clinsim.views.replay.page import Key, Page

if TYPE_CHECKING:
    from clinsim.views.replay.viewer import Viewer

Block = Iterable[RenderableType]

_MARGINS = 2


class Document(Page):
    has_cursor = False
    """Whether the block under the cursor is marked."""

    def __init__(self, viewer: Viewer, cursor: int = 0) -> None:
        super().__init__(viewer)
        self.cursor, self.top = cursor, 0
        self._lines: list[Text] = []
        self._starts = [0]
        self._width, self._height, self._is_stale, self._must_reveal = 0, 1, True, True
        self._words, self._match = "", -1
        self._matches: list[Match] = []

    @abstractmethod
    def blocks(self) -> Iterable[Block]: ...

    @property
    def last(self) -> int:
        return max(len(self._starts) - 2, 0)

    def reload(self) -> None:
        self._is_stale = True

    def draw(self, width: int, height: int) -> list[Text]:
        return self.window(width, height)

    def window(self, width: int, height: int, *, hide_future: bool = False) -> list[Text]:
        self._height = max(height, 1)
        if self._is_stale or width != self._width:
            self._lay_out(width)
        self.cursor = min(self.cursor, self.last)
        start, end = self._span()
        if self._must_reveal:
            if end > self.top + self._height:
                self.top = self._starts[bisect_left(self._starts, end - self._height)]
            self._must_reveal, self.top = False, min(start, self.top)
        self.top = max(min(self.top, len(self._lines) - self._height), 0)
        bottom = min(self.top + self._height, end if hide_future else len(self._lines))
        lines = [self._lines[at].copy() for at in range(self.top, bottom)]
        for number, match in enumerate(self._matches):
            for at, first, after in match:
                if self.top <= at < bottom:
                    style = "bold reverse yellow" if number == self._match else "underline yellow"
                    lines[at - self.top].stylize(style, first, after)
        return [
            Text.assemble(
                ("▌", "cyan") if self.has_cursor and start <= at < end else " ",
                fit(line, width - _MARGINS),
                self._scrollbar(at - self.top),
            )
            for at, line in enumerate(filled(lines, height), self.top)
        ]

    def keys(self) -> list[Key]:
        return [
            Key("down j", "down", lambda: self.nudge(1)),
            Key("up k", "up", lambda: self.nudge(-1)),
            Key("pagedown", "a page down", lambda: self._turn_page(1)),
            Key("pageup", "a page up", lambda: self._turn_page(-1)),
            Key("home g", "to the start", lambda: self.go_to(0, top=0)),
            Key("end G", "to the end", lambda: self.go_to(self.last, top=len(self._lines))),
            Key("/", "search this page", lambda: self.viewer.ask("Search", self.search, self._words), "/ search"),
            Key("n", "next match", lambda: self._show_match(self._match + 1)),
            Key("N", "previous match", lambda: self._show_match(self._match - 1)),
        ]

    def go_to(self, block: int, top: int | None = None) -> None:
        self.cursor = max(min(block, self.last), 0)
        self._must_reveal = top is None
        self.top = self.top if top is None else top

    def jump_to(self, block: int) -> None:
        """Put the block at the top of the window."""
        self.cursor, self.top, self._must_reveal = max(block, 0), sys.maxsize, True

    def nudge(self, direction: int) -> None:
        """To the next block, but first through whatever of this one is out of sight."""
        start, end = self._span()
        hidden = end - self.top - self._height if direction > 0 else self.top - start
        if not self.has_cursor:
            self.scroll(direction)
        elif hidden > 0:
            self.top += direction * min(hidden, max(self._height // 3, 1))
        else:
            self.go_to(self.cursor + direction)

    def scroll(self, lines: int) -> None:
        self.top = max(min(self.top + lines, len(self._lines) - self._height), 0)
        first, last = self._block_at(self.top), self._block_at(self.top + self._height - 1)
        self.cursor = min(max(self.cursor, first), last) if self.has_cursor else first

    def select_row(self, row: int) -> None:
        if row >= 0:
            self.cursor = self._block_at(self.top + row)

    def search(self, words: str) -> None:
        self._words, self._matches = words, list(find(self._lines, words))
        if words.strip():
            start = self._span()[0] if self.has_cursor else self.top
            self._show_match(next((at for at, match in enumerate(self._matches) if match[0][0] >= start), 0))

    def _turn_page(self, direction: int) -> None:
        self.scroll(direction * max(self._height - 1, 1))
        if direction < 0 and self.top == 0:
            self.cursor = 0
        elif direction > 0 and self.has_cursor and self.top + self._height >= len(self._lines):
            self.cursor = self.last

    def _show_match(self, number: int) -> None:
        if not self._matches:
            self.viewer.say(f"No match for {self._words}" if self._words else "Press / to search")
            return
        self._match = number % len(self._matches)
        line = self._matches[self._match][0][0]
        is_in_sight = self.top <= line < self.top + self._height - 1
        self.go_to(self._block_at(line), top=self.top if is_in_sight else max(line - self._height // 3, 0))
        self.viewer.say(f"Match {self._match + 1:,} of {len(self._matches):,}; n next, N previous")

    def _lay_out(self, width: int) -> None:
        try:
            blocks = [lines_of(Group(*block), width - _MARGINS) for block in self.blocks()]
        except InputError as error:
            blocks = [lines_of(safe(error, "red"), width - _MARGINS)]
        self._lines = [line for block in blocks for line in block]
        self._starts = [0, *accumulate(map(len, blocks))]
        self._matches = list(find(self._lines, self._words))
        self._must_reveal |= width != self._width
        self._width, self._is_stale = width, False

    def _span(self) -> tuple[int, int]:
        return (self._starts[self.cursor], self._starts[self.cursor + 1]) if self._starts[1:] else (0, 0)

    def _block_at(self, line: int) -> int:
        return min(bisect_right(self._starts, line) - 1, self.last)

    def _scrollbar(self, row: int) -> Text:
        hidden = len(self._lines) - self._height
        if hidden <= 0:
            return Text(" ")
        size = max(self._height * self._height // len(self._lines), 1)
        first = round(self.top / hidden * (self._height - size))
        return Text("▐", "dim") if first <= row < first + size else Text(" ")


class TextPage(Document):
    """Its blocks are made anew on each reload, so that hiding the truth reaches it too."""

    def __init__(self, viewer: Viewer, title: str, blocks: Callable[[], Iterable[Block]], opened_by: str) -> None:
        super().__init__(viewer)
        self._title, self._blocks, self._opened_by = title, blocks, opened_by

    def title(self) -> Text:
        return Text(self._title)

    def blocks(self) -> Iterable[Block]:
        return spaced(self._blocks())

    def keys(self) -> list[Key]:
        return [
            Key("right l ]", "next section", lambda: self.jump_to(self.cursor + 1), "←→ section"),
            Key("left h [", "previous section", lambda: self.jump_to(self.cursor - 1)),
            *super().keys(),
            Key(self._opened_by, "close this page", self.viewer.back),
        ]


def spaced(blocks: Iterable[Block]) -> Sequence[Block]:
    return [[*block, Text()] for block in blocks]
