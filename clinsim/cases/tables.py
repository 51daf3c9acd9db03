"""Delimited text as people save it: any usual separator or encoding, gzipped or not, under a title or not."""

import codecs
import csv
import io
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from clinsim.cases.files import encoding_of, open_bytes
from clinsim.core.errors import InputError

LARGEST_CELL = 16 * 1024 * 1024
_DELIMITERS = ",;\t|"
_SNIFFED_BYTES = 256 * 1024
_SNIFFED_LINES = 30


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """A file that starts as plain ASCII may turn out to be Windows text further down."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("clinsim-cp1252", _as_windows_text)


@dataclass(frozen=True)
class Table:
    path: Path
    encoding: str
    delimiter: str
    title_lines: int
    columns: tuple[str, ...]

    def rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row that holds anything, with the line that it starts on."""
        csv.field_size_limit(max(csv.field_size_limit(), LARGEST_CELL))
        with open_bytes(self.path) as raw:
            text = io.TextIOWrapper(raw, self.encoding, _errors(self.encoding), newline=None)
            for _ in range(self.title_lines + 1):
                text.readline()
            reader = csv.reader(text, delimiter=self.delimiter, skipinitialspace=True, strict=True)
            line = self.title_lines + 2
            try:
                for written in reader:
                    cells = [cell.strip().strip("\x1a") for cell in written]
                    if any(cells[len(self.columns) :]):
                        raise self.error(line, f"{len(cells)} cells, but the header has {len(self.columns)}")
                    if any(cells) and tuple(map(column_name, cells[: len(self.columns)])) != self.columns:
                        cells += [""] * (len(self.columns) - len(cells))
                        yield line, dict(zip(self.columns, cells, strict=False))
                    line = self.title_lines + 2 + reader.line_num
            except (csv.Error, UnicodeError) as error:
                raise self.error(line, f"cannot be read; is a quote left open? ({error})") from None

    def error(self, line: int, cause: str) -> InputError:
        return InputError(f"{self.path}, line {line}: {cause}")


def open_table(path: Path, expected: Collection[str]) -> Table:
    """The layout whose header holds the most of the expected columns."""
    with open_bytes(path) as file:
        start = file.read(_SNIFFED_BYTES)
    if start.startswith((b"PK\x03\x04", b"PAR1")):
        raise InputError(f"{path}: not delimited text; save it as CSV")
    encoding = encoding_of(start)
    lines = re.split(r"\r\n?|\n", start.decode(encoding, "replace"))[:_SNIFFED_LINES]
    layouts = (
        Table(path, encoding, delimiter, skipped, tuple(map(column_name, line.split(delimiter))))
        for skipped, line in enumerate(lines)
        for delimiter in _DELIMITERS
    )
    table = max(layouts, key=lambda layout: len(set(layout.columns).intersection(expected)))
    if not set(table.columns).intersection(expected):
        cause = f"no header with the columns {', '.join(expected)}" if start.strip() else "the file is empty"
        raise InputError(f"{path}: {cause}")
    for column in expected:
        if table.columns.count(column) > 1:
            raise table.error(table.title_lines + 1, f"the column {column} is there twice")
    return table


def column_name(heading: str) -> str:
    return re.sub(r"[\W_]+", "_", heading.lower()).strip("_")


def key(cell: object) -> str:
    """An identifier, also where a spreadsheet has turned `123` into `123.0`."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", str(cell).strip())


def _errors(encoding: str) -> str:
    return "clinsim-cp1252" if encoding == "utf-8-sig" else "replace"
