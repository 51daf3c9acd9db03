"""Pulls chosen patients' rows out of tables that may hold a hundred million, with DuckDB."""

import csv
import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

import duckdb

from clinsim.cases.mimic.folder import COLUMNS
from clinsim.cases.tables import Table, key
from clinsim.core.errors import InputError

_BLANKS = frozenset({"", "na", "n/a", "nan", "nat", "null", "none", "#n/a"})
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?Z?)?")
_PATIENT = r"regexp_replace(trim(subject_id), '[.,]0+$', '')"


class Row:
    """One row, whose cells are parsed on demand. A bad cell is reported with its file and line."""

    __slots__ = ("_cells", "_table")

    def __init__(self, table: Table, cells: Mapping[str, str | None]) -> None:
        self._table, self._cells = table, cells

    def text(self, column: str) -> str:
        return " ".join((self._cells[column] or "").strip("\0").split())

    def key(self, column: str) -> str:
        return _key(self._cells[column] or "")

    def number(self, column: str) -> float | None:
        text = normalize("NFKC", self.text(column))
        if text.lower() in _BLANKS:
            return None
        if self._table.delimiter != ",":
            text = text.replace(",", ".")
        try:
            if math.isfinite(number := float(text)):
                return number
        except ValueError:
            pass
        raise self.error(column, "is not a plain number")

    def time(self, column: str) -> datetime | None:
        try:
            return _time(self._cells[column] or "")
        except ValueError:
            raise self.error(column, "is not a date with the year first, such as 2150-03-19 12:36:00") from None

    def error(self, column: str, cause: str, *, last: bool = False) -> InputError:
        cell = self.text(column)
        lines = [line for line, row in self._table.rows() if Row(self._table, row).text(column) == cell]
        return self._table.error(lines[-1 if last else 0], f"{column} {cell[:60]!r} {cause}")


@lru_cache(maxsize=65536)
def _key(cell: str) -> str:
    return "" if cell.strip().lower() in _BLANKS else key(cell)


@lru_cache(maxsize=65536)
def _time(cell: str) -> datetime | None:
    if cell.strip().lower() in _BLANKS:
        return None
    if not (parts := _YEAR_FIRST.fullmatch(cell.strip())):
        raise ValueError(cell)
    year, month, day, hour, minute, second = (int(part or 0) for part in parts.groups())
    return datetime(year, month, day, hour, minute, second)


class Database:
    def __init__(self, tables: Mapping[str, Table], connection: duckdb.DuckDBPyConnection, scratch: Path) -> None:
        self.tables, self._connection, self._scratch = tables, connection, scratch

    def whole(self, name: str) -> Iterator[Row]:
        if table := self.tables.get(name):
            yield from (Row(table, cells) for _, cells in table.rows())

    def load(self, patients: Collection[str]) -> None:
        """Keep these patients' rows of every table."""
        self._connection.execute("CREATE TABLE wanted AS SELECT unnest(?::VARCHAR[]) AS patient", [list(patients)])
        for name, table in self.tables.items():
            if "subject_id" not in COLUMNS[name]:
                continue
            if table.encoding == "utf-8-sig" and not table.title_lines and not set("*?[") & set(str(table.path)):
                try:
                    self._load(name, table)
                    continue
                except duckdb.Error:
                    pass
            # The slow reader copes with more, and names the line where it cannot.
            self._load(name, self._rewritten(name, table))

    def rows_by_patient(self, patients: Collection[str]) -> dict[str, dict[str, list[Row]]]:
        """For each patient, the rows of each table."""
        found: dict[str, dict[str, list[Row]]] = {patient: defaultdict(list) for patient in patients}
        for name, table in self.tables.items():
            if "subject_id" in COLUMNS[name]:
                query = f"SELECT * FROM {name} WHERE patient IN (SELECT unnest(?::VARCHAR[])) ORDER BY ALL"
                for patient, *cells in self._connection.execute(query, [list(patients)]).fetchall():
                    found[patient][name].append(Row(table, dict(zip(COLUMNS[name], cells, strict=True))))
        return found

    def _load(self, name: str, table: Table) -> None:
        columns = {
            column if column in COLUMNS[name] else f"c{at}": "VARCHAR" for at, column in enumerate(table.columns)
        }
        kept = ", ".join(f'"{column}"' for column in COLUMNS[name])
        self._connection.execute(
            f"""CREATE TABLE {name} AS SELECT {_PATIENT} AS patient, {kept}
            FROM read_csv(?, delim = ?, columns = ?, header = true, auto_detect = false, quote = '"', escape = '"')
            WHERE {_PATIENT} IN (SELECT patient FROM wanted)""",
            [str(table.path.resolve()), table.delimiter, columns],
        )

    def _rewritten(self, name: str, table: Table) -> Table:
        path = self._scratch / f"{name}.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, COLUMNS[name], extrasaction="ignore")
            writer.writeheader()
            writer.writerows(cells for _, cells in table.rows())
        return Table(path, "utf-8", ",", 0, COLUMNS[name])


@contextmanager
def open_database(tables: Mapping[str, Table]) -> Iterator[Database]:
    with TemporaryDirectory(prefix="clinsim-") as scratch:
        settings: dict[str, str | bool | int | float | list[str]] = {
            "memory_limit": "1GB",
            "temp_directory": scratch,
            "preserve_insertion_order": False,
            "autoinstall_known_extensions": False,
        }
        with duckdb.connect(config=settings) as connection:
            connection.execute("SET enable_progress_bar = false")
            yield Database(tables, connection, Path(scratch))
