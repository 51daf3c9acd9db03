"""What the replay viewer shows of a task, as plain data.

Only `evidence` is handed the case. The rest see the steps alone, so a blind read may show all that they give.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from clinsim.core.trace import Step


@dataclass(frozen=True)
class Fact:
    label: str
    text: str = ""
    aside: str = ""
    alarming: bool = False


@dataclass(frozen=True)
class Panel:
    title: str
    facts: Sequence[Fact] = ()


@dataclass(frozen=True)
class Gloss:
    """What a task adds to one step of the story."""

    clock: str = ""
    """The simulated time at which the step was taken."""
    alarming: Sequence[str] = ()
    """Passages of the step's prompt and result that should stand out."""
    on_prompt: Sequence[Fact] = ()
    on_result: Sequence[Fact] = ()


@dataclass(frozen=True)
class Lens:
    gloss: Callable[[Sequence[Step]], Gloss] = lambda steps: Gloss()
    """Of the last of the steps."""
    panels: Callable[[Sequence[Step]], Sequence[Panel]] = lambda steps: ()
    """How things stand after the steps."""
    unanswered: Callable[[Sequence[Step]], Sequence[Panel]] = lambda steps: ()
    """The requests that brought nothing."""
    evidence: Callable[[Any, Sequence[Step]], Sequence[Panel]] = lambda case, steps: ()
    """What the case held that mattered, and how much of it the steps brought out."""
    filters: Mapping[str, str] = field(default_factory=dict)
    """Names for the episodes in which a metric is 1."""
