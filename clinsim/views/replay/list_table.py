"""The list of episodes as a table, with as many columns as the width allows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from rich.cells import cell_len
from rich.text import Text

from clinsim.core.text import inert
from clinsim.runs.roster import Entry
from clinsim.views.replay import telling
from clinsim.views.replay.library import Library
from clinsim.views.replay.lines import fit, one_line

_GUTTER = 3
_NARROWEST_STAGE = 6
_NARROWEST_REMARK = 20
_WIDEST_CASE = 28


@dataclass(frozen=True)
class Column:
    title: str
    width: int
    cell: Callable[[Entry], Text]
    mean: float | None = None
    is_number: bool = True


class ListTable:
    def __init__(self, library: Library, entries: Sequence[Entry], divergence: Callable[[Entry], Text] | None) -> None:
        self._library, self._divergence = library, divergence
        self._case_width = min(max((cell_len(inert(self._name(entry))) for entry in entries), default=0), _WIDEST_CASE)
        self._means: dict[str, float | None] = {}
        scored = [] if library.blind else [library.stage_scores(entry) for entry in entries]
        for at, stage in enumerate(() if library.blind else library.stages):
            scores = [score for of_entry in scored if (score := of_entry[at]) is not None]
            self._means[stage] = sum(scores) / len(scores) if scores else None

    def lines(self, entries: Sequence[Entry], cursor: int, width: int) -> list[Text]:
        """The titles, the means and a rule, then the entries."""
        columns = self._columns(width - _GUTTER)
        means = [Text("" if column.mean is None else f"{column.mean:.2f}", "dim") for column in columns]
        means[0] = Text("mean" if any(column.mean is not None for column in columns) else "", "dim")
        lines = [
            _row(Text(), columns, [Text(column.title[: column.width], "bold") for column in columns]),
            _row(Text(), columns, means),
            Text("─" * width, "dim"),
        ]
        for at, entry in enumerate(entries):
            sign = telling.note_sign(self._library.notes_on(entry))
            gutter = Text.assemble("▸" if at == cursor else " ", (sign, "magenta"))
            line = _row(gutter, columns, [column.cell(entry) for column in columns])
            lines.append(Text(fit(line, width).plain, "bold reverse") if at == cursor else line)
        return lines

    def _columns(self, width: int) -> list[Column]:
        case = Column("case", max(self._case_width, 4), lambda entry: one_line(self._name(entry)), is_number=False)
        optional = [Column("steps", 5, lambda entry: Text(str(entry.steps), "dim"))]
        if self._divergence:
            optional.insert(0, Column("diverges", 8, self._divergence))
        if self._library.manifest.model:
            optional.append(Column("tokens", 7, lambda e: Text("-" if e.tokens is None else f"{e.tokens:,}", "dim")))
        room = width - _total([case]) - _NARROWEST_REMARK
        stages = self._stages(None)
        if _total([*stages, *optional]) > room:
            stages = self._stages(_NARROWEST_STAGE)
        while optional[1:] and _total([*stages, *optional]) > room:
            optional.pop()
        columns = [case, *stages, *optional]
        return [*columns, Column("", max(width - _total(columns) - 1, 0), self._remark, is_number=False)]

    def _stages(self, width: int | None) -> list[Column]:
        return [
            Column(stage, width or max(len(stage), 4), partial(self._score, stage), mean)
            for stage, mean in self._means.items()
        ]

    def _score(self, stage: str, entry: Entry) -> Text:
        return telling.score_text(self._library.stage_score(entry, stage)) if entry.scores else Text()

    def _name(self, entry: Entry) -> str:
        return f"{entry.case_id} #{entry.repeat}" if self._library.manifest.repeats > 1 else entry.case_id

    def _remark(self, entry: Entry) -> Text:
        library = self._library
        state = [] if entry.status in ("completed", "failed", "suspended") else [entry.status]
        among = (name for name in library.lens.filters if library.is_among(entry, name))
        remarks = filter(None, (*state, entry.failure, *among))
        return one_line(", ".join(remarks), "yellow" if entry.status == "unfinished" else "red")


def _total(columns: Sequence[Column]) -> int:
    return sum(column.width + 1 for column in columns)


def _row(gutter: Text, columns: Sequence[Column], cells: Sequence[Text]) -> Text:
    line = fit(gutter, _GUTTER)
    for column, cell in zip(columns, cells, strict=True):
        indent = " " * (column.width - cell.cell_len) if column.is_number else ""
        gap = " " if column is columns[-1] else ""
        line.append_text(Text.assemble(gap, fit(Text.assemble(indent, cell), column.width), " "))
    line.rstrip()
    return line
