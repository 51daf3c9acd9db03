"""The list of episodes. It shows the first at once, and reads the rest between keys."""

from __future__ import annotations

import time
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from rich.console import Group
from rich.text import Text

from clinsim.core.errors import InputError
from clinsim.runs.roster import Entry
from clinsim.views.console import counted, safe
from clinsim.views.replay import telling
from clinsim.views.replay.comparison import first_divergence
from clinsim.views.replay.lines import beside, filled, lines_of, one_line
from clinsim.views.replay.list_table import ListTable
from clinsim.views.replay.menu import Menu
from clinsim.views.replay.page import Key, Page
from clinsim.views.replay.selection import AS_PLAYED, EVERYTHING, Selection

if TYPE_CHECKING:
    from clinsim.views.replay.viewer import Viewer

_FIRST_ENTRIES = 200
_SECONDS_OF_WORK = 0.035
_TICKS_BETWEEN_REFRESHES = 20
_PREVIEW_FROM, _PREVIEW_WIDTH = 150, 54


class ListPage(Page):
    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self.selection = Selection(self.library)
        self.entries: list[Entry] = []
        self.cursor = self._top = self._head_height = self._ticks = 0
        self._rows, self._was_blind = 1, self.library.blind
        self._divergence = lru_cache(256)(self._find_divergence)
        self._work: Iterator[None] | None = self._jobs()
        if len(list(islice(self._work, _FIRST_ENTRIES))) < _FIRST_ENTRIES:
            self._work = None
        self._refresh()

    @property
    def is_busy(self) -> bool:
        return self._work is not None

    def title(self) -> Text:
        return Text("episodes")

    def status(self) -> str:
        listed, planned = len(self.library.roster.entries), self.library.manifest.planned
        count = counted(listed, "episode")
        count = count if len(self.entries) == listed else f"{len(self.entries):,} of {count}"
        if self.is_busy and self.selection.words:
            return f"searched {len(self.selection.searched):,} · {count}"
        if self.is_busy:
            return f"reading · {count}"
        return f"{count} · {planned:,} planned" if listed < planned else count

    def draw(self, width: int, height: int) -> list[Text]:
        remarks = (*self.library.cautions(), self._choices())
        head = [one_line(f" {remark}", "cyan") for remark in remarks if remark]
        self._head_height = len(head) + 3
        self._rows = max(height - self._head_height, 1)
        self._top = max(min(self._top, self.cursor, len(self.entries) - self._rows), self.cursor - self._rows + 1, 0)
        table_width = max(width - _PREVIEW_WIDTH - 1, width * 3 // 5) if width >= _PREVIEW_FROM else width
        lines = head + self._table.lines(
            self.entries[self._top : self._top + self._rows], self.cursor - self._top, table_width
        )
        if not self.entries:
            is_narrowed = bool(self.library.roster.entries)
            lines.append(Text("   No episode matches; esc shows all." if is_narrowed else "   No episode has begun."))
        if table_width == width:
            return lines
        rest = width - table_width - 1
        return beside([(filled(lines, height), table_width), (filled(self._preview(rest, height), height), rest)])

    def keys(self) -> list[Key]:
        return [
            Key("enter right l", "open the episode", self._open, "enter open"),
            Key("f", "filter", self._choose_filter, "f filter"),
            Key("s", "sort", self._choose_order, "s sort"),
            Key("S", "reverse the order", self._reverse),
            Key("/", "search cases, traces and notes", self._ask_for_words, "/ search"),
            Key("escape", "clear the search and the filter", self._clear),
            Key("down j", "next episode", lambda: self.scroll(1)),
            Key("up k", "previous episode", lambda: self.scroll(-1)),
            Key("pagedown", "a page down", lambda: self.scroll(self._rows)),
            Key("pageup", "a page up", lambda: self.scroll(-self._rows)),
            Key("home g", "to the first", lambda: self.scroll(-len(self.entries))),
            Key("end G", "to the last", lambda: self.scroll(len(self.entries))),
        ]

    def scroll(self, lines: int) -> None:
        self.cursor = max(min(self.cursor + lines, len(self.entries) - 1), 0)

    def click(self, column: int, row: int) -> None:
        at = self._top + row - self._head_height
        if self._top <= at < len(self.entries):
            self._open() if at == self.cursor else self.scroll(at - self.cursor)

    def select(self, number: int) -> bool:
        at = next((at for at, entry in enumerate(self.entries) if entry.number == number), None)
        self.cursor = self.cursor if at is None else at
        return at is not None

    def tick(self) -> bool:
        if self._work is None:
            return False
        self._ticks += 1
        until = time.monotonic() + _SECONDS_OF_WORK
        if not any(time.monotonic() > until for _ in self._work):
            self._work = None
        if self._work is None or self._ticks % _TICKS_BETWEEN_REFRESHES == 0:
            self._refresh()
            return True
        return False

    def finish_reading(self) -> None:
        while self.is_busy:
            self.tick()

    def has_grown(self) -> bool:
        """Start on whatever was written since the last look."""
        if self._work is None and list(islice(jobs := self._jobs(), 1)):
            self._work = jobs
            return True
        return False

    def reload(self) -> None:
        if self._was_blind != self.library.blind:
            self._was_blind = self.library.blind
            # A search also reads the truth, unless it is hidden.
            self.selection.look_for(self.selection.words)
            self._work = self._jobs()
        self._refresh()

    def _jobs(self) -> Iterator[None]:
        yield from self.library.roster.catch_up()
        yield from self.selection.search()

    def _refresh(self, *, from_the_top: bool = False) -> None:
        # At the top the cursor stays there, as episodes that sort earlier come in.
        selected = self.entries[self.cursor].number if self.cursor and not from_the_top else None
        self.entries, self.cursor = self.selection.entries(), 0
        if selected is not None:
            self.select(selected)
        self._table = ListTable(self.library, self.entries, self._divergence_cell if self.viewer.other else None)

    def _choices(self) -> str:
        chosen = self.selection
        order = f"sort: {chosen.order}{', reversed' if chosen.is_reversed else ''}"
        choices = (
            f"filter: {chosen.filter}" if chosen.filter != EVERYTHING else "",
            f"search: {chosen.words}" if chosen.words else "",
            order if chosen.order != AS_PLAYED or chosen.is_reversed else "",
        )
        return " · ".join(filter(None, choices))

    def _preview(self, width: int, height: int) -> list[Text]:
        if not self.entries:
            return []
        try:
            reading = self.library.read(self.entries[self.cursor].number)
            lines = lines_of(Group(*telling.preview_parts(self.library, reading)), width - 2)
        except InputError as error:
            lines = lines_of(safe(error, "red"), width - 2)
        return [Text.assemble(" ", line) for line in lines[:height]]

    def _divergence_cell(self, entry: Entry) -> Text:
        other = self.viewer.other
        if other is None or (number := other.counterpart(entry)) is None:
            return Text("no pair", "dim")
        return self._divergence(entry, number, other.roster.size_of(number))

    def _find_divergence(self, entry: Entry, counterpart: int, _size: int) -> Text:
        try:
            ours = self.library.roster.episode(entry.number)
            theirs = self.viewer.other.roster.episode(counterpart) if self.viewer.other else None
        except InputError:
            return Text("damaged", "red")
        step = first_divergence(ours, theirs) if ours and theirs else None
        return Text(f"step {step}") if step else Text("no", "dim")

    def _open(self) -> None:
        if self.entries:
            self.viewer.open_episode(self.entries[self.cursor].number, self.selection.words)

    def _choose_filter(self) -> None:
        found, filters = self.selection.found(), self.selection.filters()

        def choose(name: str) -> None:
            self.selection.filter = name
            self._refresh(from_the_top=True)

        counts = {name: f"{sum(map(holds, found)):,}" for name, holds in filters.items()}
        self.viewer.open(Menu(self, "filter", counts, self.selection.filter, choose))

    def _choose_order(self) -> None:
        def choose(name: str) -> None:
            self.selection.order, self.selection.is_reversed = name, False
            self._refresh(from_the_top=True)

        self.viewer.open(Menu(self, "sort", dict.fromkeys(self.selection.orders(), ""), self.selection.order, choose))

    def _reverse(self) -> None:
        self.selection.is_reversed = not self.selection.is_reversed
        self._refresh(from_the_top=True)

    def _ask_for_words(self) -> None:
        self.viewer.ask("Search", self._search, self.selection.words)

    def _search(self, words: str) -> None:
        self.selection.look_for(words)
        self._work = self._jobs()
        self._refresh(from_the_top=True)
        self.tick()

    def _clear(self) -> None:
        self.selection.filter = EVERYTHING
        self.selection.look_for("")
        self._refresh()
