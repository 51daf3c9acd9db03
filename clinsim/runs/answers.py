"""Scores answers that were produced elsewhere: a table or JSON with a row for each case."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from clinsim.cases.files import read_documents, read_text
from clinsim.cases.tables import column_name, key, open_table
from clinsim.core.errors import InputError
from clinsim.core.turn import Json
from clinsim.runs.case_set import CaseSet, open_cases
from clinsim.runs.index import Row
from clinsim.runs.report import Report, pool_rows
from clinsim.runs.request import RunRequest
from clinsim.scoring.metric import Scorer, answer_to
from clinsim.tasks import get_task

_ID_COLUMNS = ("case_id", "case", "id", "stay_id")


@dataclass(frozen=True)
class _Given:
    answers: Json
    unreadable: list[str]
    error: Callable[[str], InputError]


def score_answers(path: Path, request: RunRequest) -> Report:
    task = get_task(request.task)
    scorer = task.parts.scorer
    given, fields = _read(path, scorer)
    unreadable = [problem for repeats in given.values() for row in repeats.values() for problem in row.unreadable]
    with open_cases(task, request) as cases:
        report = pool_rows(task, _rows(cases, given, fields, scorer), cases.source, "answers")
    if given and not (request.limit or request.case_ids):
        case_id, repeats = next(iter(given.items()))
        raise next(iter(repeats.values())).error(
            f"no case in {request.cases or 'the bundled set'} has the id {case_id!r}"
        )
    report.notes.append(f"Answers from {path}, with the fields {', '.join(fields)}.")
    if unreadable:
        report.notes.append(
            f"Answers that cannot be read count as wrong: {len(unreadable):,}. The first: {unreadable[0]}"
        )
    return report


def _rows(cases: CaseSet, given: dict[str, dict[str, _Given]], fields: list[str], scorer: Scorer) -> Iterator[Row]:
    """A row for each case and repeat, answered or not. Each case is taken out of `given`."""
    repeats = sorted({repeat for rows in given.values() for repeat in rows})
    for at, case in enumerate(cases):
        rows = given.pop(key(case.id), {})
        for count, repeat in enumerate(repeats, 1):
            row = rows.get(repeat)
            judged = scorer.judge(row.answers if row else {}, case, fields)
            asked = (question for question in scorer.questions if question.name in judged.references)
            is_missing = row is None or any(answer_to(question, judged.answers) is None for question in asked)
            failure = "invalid_action" if row and row.unreadable else "missing" if is_missing else None
            yield Row(
                number=at * len(repeats) + count,
                case_id=case.id,
                repeat=count,
                cluster=case.cluster,
                status="failed" if failure else "completed",
                failure=failure,
                **dict(judged),
            )


def _read(path: Path, scorer: Scorer) -> tuple[dict[str, dict[str, _Given]], list[str]]:
    given: dict[str, dict[str, _Given]] = defaultdict(dict)
    fields: set[str] = set()
    for written, error in _records(path, scorer):
        cells = {scorer.field_aliases.get(name, name): cell for name, cell in written.items()} | written
        case_id = next((key(cells[name]) for name in _ID_COLUMNS if cells.get(name) not in (None, "")), None)
        if case_id is None:
            raise error("no case_id")
        repeat = key(cells.get("repeat") or 1)
        if repeat in given[case_id]:
            raise error(f"a second row for the case {case_id!r}; tell repeats apart with a column named repeat")
        row = given[case_id][repeat] = _Given({}, [], error)
        for name in scorer.parse_field.keys() & cells.keys():
            fields.add(name)
            try:
                row.answers[name] = None if cells[name] in (None, "") else scorer.parse_field[name](cells[name])
            except ValueError as cause:
                row.unreadable.append(str(error(f"{name} {str(cells[name])[:40]!r}: {cause}")))
    if not fields:
        raise InputError(f"{path}: holds no answers; the fields are case_id and any of {', '.join(scorer.parse_field)}")
    return given, [name for name in scorer.parse_field if name in fields]


def _records(path: Path, scorer: Scorer) -> Iterator[tuple[dict[str, Any], Callable[[str], InputError]]]:
    if read_text(path).lstrip()[:1] in ("{", "[") or path.suffix.lower() in (".yaml", ".yml"):
        for document in read_documents(path):
            if not isinstance(document.value, dict):
                raise document.error("expected an object with a case_id and answers")
            # `export --format jsonl` keeps the answers under one key.
            nested = document.value.get("answers")
            fields = {**document.value, **(nested if isinstance(nested, dict) else {})}
            yield {column_name(name): cell for name, cell in fields.items()}, document.error
    else:
        table = open_table(path, [*_ID_COLUMNS, *scorer.parse_field, *scorer.field_aliases])
        for line, cells in table.rows():
            yield cells, partial(table.error, line)
