"""What a reader is given, and what it tells the run besides the cases."""

from collections import Counter
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from clinsim.cases.base import Case


@dataclass
class Reading:
    """One pass over a source."""

    path: Path
    options: Mapping[str, Any] = field(default_factory=dict)
    """The task's own options."""
    limit: int | None = None
    only: tuple[str, ...] = ()
    """Case ids. This and `limit` let a reader skip work; the caller applies both anyway."""
    is_open: bool = False
    """Set by a reader that recognises the files as openly licensed."""
    counts: Counter[str] = field(default_factory=Counter)
    """What was set aside or could not be placed, for the report."""
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Reader:
    name: str
    recognises: Callable[[Path], bool]
    read: Callable[[Reading], Generator[Case]]
