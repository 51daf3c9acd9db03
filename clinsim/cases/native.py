"""clinsim's own case files: YAML, JSON or JSON Lines, one file or a folder of them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from clinsim.cases.er import CASE_FORMAT, ErCase
from clinsim.cases.files import Document, read_documents
from clinsim.cases.source import Reader, Reading

BUNDLED = Path(__file__).parent / "bundled"
_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")


def case_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.iterdir()
        if file.name.lower().removesuffix(".gz").endswith(_SUFFIXES) and not file.name.startswith((".", "~"))
    )


def read_er_cases(reading: Reading) -> Iterator[ErCase]:
    seen: dict[str, Path] = {}
    for file in case_files(reading.path):
        for document in read_documents(file):
            case = _er_case(document)
            if case.id in seen:
                raise document.error(f"{case.id!r} is also the id of a case in {seen[case.id]}", ["id"])
            seen[case.id] = file
            yield case


def _er_case(document: Document) -> ErCase:
    fields = document.value
    if not isinstance(fields, dict) or not fields.keys() & {"format", "chart", "truth"}:
        raise document.error("not a clinsim case, which has the fields format, id and chart")
    version = str(fields.get("format", "")).removesuffix(".0")
    if version != str(CASE_FORMAT):
        found = f"it is {version}" if version else "it is missing"
        raise document.error(f"this clinsim reads case format {CASE_FORMAT}, but {found}", ["format"])
    try:
        fields = _without_blanks({name: value for name, value in fields.items() if name != "$schema"})
        return ErCase.model_validate({**fields, "format": CASE_FORMAT})
    except ValidationError as error:
        raise document.invalid(error) from None


def _without_blanks(value: Any) -> Any:
    """A field that was left blank takes its default."""
    if isinstance(value, dict):
        return {name: _without_blanks(item) for name, item in value.items() if item is not None}
    return [_without_blanks(item) for item in value] if isinstance(value, list) else value


ER_CASE_FILES = Reader("clinsim case files", lambda path: bool(case_files(path)), read_er_cases)
