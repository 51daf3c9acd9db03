"""The cases of a run, all read and checked before the first one is played."""

import hashlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from pydantic import BaseModel, ValidationError

from clinsim.cases.base import Case
from clinsim.cases.source import Reader, Reading
from clinsim.core.errors import InputError
from clinsim.runs.request import RunRequest
from clinsim.tasks import Task

_MOST_PROVENANCES = 5


class Source(BaseModel):
    """Where a run's cases came from."""

    path: str | None
    """None for the bundled cases."""
    reader: str
    count: int
    digest: str
    """Of the cases as they were read, truth included."""
    restricted: bool
    provenance: list[str]
    counts: dict[str, int]
    notes: list[str]


class CaseSet:
    """Holds the cases in an unnamed temporary file, so that a large source never sits in memory."""

    def __init__(self, source: Source, model: type[Case], spool: IO[bytes]) -> None:
        self.source, self._model, self._spool = source, model, spool

    def __iter__(self) -> Iterator[Case]:
        self._spool.seek(0)
        return map(self._model.model_validate_json, self._spool)


def single_case(case: Case, source: Source) -> CaseSet:
    """One of a run's cases. It stays as restricted as its source."""
    line = _line(case)
    own = {"count": 1, "digest": hashlib.sha256(line).hexdigest()[:16], "counts": {}}
    return CaseSet(source.model_copy(update=own), type(case), BytesIO(line))


@contextmanager
def open_cases(task: Task, request: RunRequest) -> Iterator[CaseSet]:
    path = request.cases or task.parts.bundled
    reader = _reader_for(task, path)
    reading = Reading(path, request.options, request.limit, request.case_ids)
    content, count, unseen = hashlib.sha256(), 0, dict.fromkeys(request.case_ids)
    provenance: dict[str, None] = {}
    with TemporaryFile() as spool:
        for case in _chosen(reader, reading):
            line = _line(case)
            spool.write(line)
            content.update(line)
            count += 1
            unseen.pop(case.id, None)
            if case.provenance:
                provenance[case.provenance] = None
        place = request.cases or "the bundled cases"
        if unseen and count != request.limit:
            raise InputError(f"{place}: no case has the id {next(iter(unseen))!r}")
        if not count:
            raise InputError(f"{place}: holds no cases")
        is_bundled = path.resolve().is_relative_to(task.parts.bundled.resolve())
        source = Source(
            path=str(request.cases) if request.cases else None,
            reader=reader.name,
            count=count,
            digest=content.hexdigest()[:16],
            restricted=not (is_bundled or reading.is_open or request.open_data),
            provenance=list(provenance)[:_MOST_PROVENANCES],
            counts=dict(sorted((+reading.counts).items())),
            notes=reading.notes,
        )
        yield CaseSet(source, task.parts.case_model, spool)


def _line(case: Case) -> bytes:
    return case.model_dump_json(exclude_defaults=True).encode() + b"\n"


def _reader_for(task: Task, path: Path) -> Reader:
    try:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        for reader in task.parts.readers:
            if reader.recognises(path):
                return reader
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    raise InputError(f"{path}: found no {' and no '.join(reader.name for reader in task.parts.readers)} here")


def _chosen(reader: Reader, reading: Reading) -> Iterator[Case]:
    count = 0
    try:
        with closing(reader.read(reading)) as cases:
            for case in cases:
                if not reading.only or case.id in reading.only:
                    yield case
                    if (count := count + 1) == reading.limit:
                        return
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"]))
        raise InputError(f"{reading.path}, case {count + 1}: {error.title} {field}: {problem['msg']}") from None
