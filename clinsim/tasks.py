"""The table of tasks. Their parts are imported when first needed, so that `--help` stays quick."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clinsim.core.errors import InputError

if TYPE_CHECKING:
    from clinsim.cases.base import Case
    from clinsim.cases.source import Reader
    from clinsim.core.environment import Environment
    from clinsim.graphs.stages import Graph
    from clinsim.scoring.lens import Lens
    from clinsim.scoring.metric import Scorer

DEFAULT_TASK = "er"


@dataclass(frozen=True)
class Option:
    """A task's own option: `--name` on the command line, and a keyword of `clinsim.run`."""

    name: str
    metavar: str
    parse: Callable[[Any], Any]
    default: Any
    help: str


@dataclass(frozen=True)
class Parts:
    case_model: type[Case]
    bundled: Path
    readers: tuple[Reader, ...]
    """The first one that recognises a path reads it."""
    environment: Callable[[Any], Environment]
    environment_version: int
    graph: Callable[[], Graph]
    scorer: Scorer
    lens: Lens | None = None
    """What the viewer shows of the task besides its steps and scores."""


@dataclass(frozen=True)
class Task:
    name: str
    about: str
    baseline: str
    """The policy that plays when there is no model."""
    options: tuple[Option, ...]
    load_parts: Callable[[], Parts]

    @cached_property
    def parts(self) -> Parts:
        return self.load_parts()

    def parse_options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Every option's value, with defaults for those not given."""
        values = {option.name: option.default for option in self.options}
        if unknown := given.keys() - values.keys():
            raise InputError(f"the task {self.name} has no option {min(unknown)}")
        for option in self.options:
            try:
                if given.get(option.name) is not None:
                    values[option.name] = option.parse(given[option.name])
            except (TypeError, ValueError) as error:
                raise InputError(f"--{option.name.replace('_', '-')} {given[option.name]}: {error}") from None
        return values


def _hours(given: Any) -> float:
    try:
        hours = float(given)
    except ValueError:
        hours = math.nan
    if not 0 < hours <= 24 * 30:
        raise ValueError("expected a number of hours, above 0 and at most 720")
    return hours


def _er() -> Parts:
    from clinsim.cases import native
    from clinsim.cases.er import ErCase
    from clinsim.cases.mimic.folder import is_mimic
    from clinsim.cases.source import Reader
    from clinsim.environments.er import encounter
    from clinsim.scoring.er.lens import ER_LENS
    from clinsim.scoring.er.scorer import ER_SCORER

    def read_mimic(reading: Any) -> Any:
        from clinsim.cases.mimic.reader import read_mimic

        return read_mimic(reading)

    def graph() -> Graph:
        from clinsim.graphs.er import er_graph

        return er_graph()

    return Parts(
        case_model=ErCase,
        bundled=native.BUNDLED / "er",
        readers=(
            Reader("MIMIC-IV-ED", is_mimic, read_mimic),
            Reader("clinsim case files", native.holds_case_files, native.read_er_cases),
        ),
        environment=encounter.Encounter,
        environment_version=encounter.VERSION,
        graph=graph,
        scorer=ER_SCORER,
        lens=ER_LENS,
    )


TASKS = {
    task.name: task
    for task in (
        Task(
            name="er",
            about="an emergency-room encounter, from triage to diagnosis",
            baseline="guideline",
            options=(
                Option("horizon", "HOURS", _hours, 4.0, "MIMIC's records stop this long after arrival (default: 4)"),
                Option(
                    "hospital_tables",
                    "DIR",
                    lambda given: str(Path(given)),
                    None,
                    "MIMIC-IV's hosp/ and icu/, where they lie apart from ed/",
                ),
            ),
            load_parts=_er,
        ),
    )
}


def get_task(name: str) -> Task:
    if name not in TASKS:
        raise InputError(f"unknown task {name!r}; the tasks are: {', '.join(TASKS)}")
    return TASKS[name]
