"""Two episodes of one case, side by side and stage by stage."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import groupby, zip_longest

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.text import Text

from clinsim.core.trace import Episode, Step
from clinsim.views import story
from clinsim.views.console import Heading, safe
from clinsim.views.replay import telling
from clinsim.views.replay.library import Library, Reading
from clinsim.views.replay.lines import beside, lines_of, one_line

_WIDEST = 200

Side = tuple[Library, Reading]
Pair = tuple[Step | None, Step | None]


@dataclass(frozen=True)
class SideBySide:
    left: Sequence[RenderableType]
    right: Sequence[RenderableType]
    differs: bool = False

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        half = max((min(options.max_width, _WIDEST) - 3) // 2, 1)
        columns = [(lines_of(Group(*parts), half), half) for parts in (self.left, self.right)]
        yield from beside(columns, Text(" ┃ ", "yellow") if self.differs else Text(" │ ", "dim"))


def first_divergence(ours: Episode, theirs: Episode) -> int | None:
    """The number of the first step at which the actions differ. Thoughts do not count."""
    pairs = zip(ours.steps, theirs.steps, strict=False)
    return next((left.number for left, right in pairs if not _agree(left, right)), None)


class Comparison:
    def __init__(self, ours: Side, theirs: Side) -> None:
        self.sides = ours, theirs
        self.divergence = first_divergence(ours[1].episode, theirs[1].episode)

    @cached_property
    def pairs(self) -> list[Pair]:
        """A stage that one side visits again, and the other does not, stands alone."""
        left, right = (
            [list(steps) for _, steps in groupby(reading.episode.steps, lambda step: step.stage)]
            for _, reading in self.sides
        )
        shared = 0
        while shared < min(len(left), len(right)) and left[shared][0].stage == right[shared][0].stage:
            shared += 1
        visits = list(zip(left[:shared], right[:shared], strict=True))
        left, right = left[shared:], right[shared:]
        matcher = SequenceMatcher(None, [visit[0].stage for visit in left], [visit[0].stage for visit in right])
        for kind, left_from, left_to, right_from, right_to in matcher.get_opcodes():
            ours, theirs = left[left_from:left_to], right[right_from:right_to]
            if kind == "equal":
                visits += zip(ours, theirs, strict=True)
            else:
                visits += [*((visit, []) for visit in ours), *(([], visit) for visit in theirs)]
        return [pair for visit in visits for pair in zip_longest(*visit)]

    @property
    def summary(self) -> str:
        if self.divergence:
            stage = self.sides[0][1].episode.steps[self.divergence - 1].stage
            return f"diverge at step {self.divergence}, in {stage}"
        is_whole = all(reading.episode.finished for _, reading in self.sides)
        return "take the same actions throughout" if is_whole else "take the same actions so far"

    def names(self) -> RenderableType:
        left, right = ([one_line(library.label, "bold")] for library, _ in self.sides)
        return SideBySide(left, right)

    def stage_at(self, at: int) -> str:
        return next(step.stage for step in self.pairs[at] if step)

    def pair_parts(self, at: int) -> Iterator[RenderableType]:
        if at == 0 or self.stage_at(at) != self.stage_at(at - 1):
            yield Heading(self.stage_at(at))
        if at + 1 == self.divergence:
            yield Text(f"▼ first divergence: step {self.divergence} ▼", "bold reverse yellow")
        left, right = (list(_step_parts(side, step)) for side, step in zip(self.sides, self.pairs[at], strict=True))
        yield SideBySide(left, right, differs=not _agree(*self.pairs[at]))

    def ending_parts(self) -> Iterator[RenderableType]:
        yield Heading("outcome")
        left, right = (list(_outcome(*side)) for side in self.sides)
        yield SideBySide(left, right)
        if self.sides[0][1].episode.case != self.sides[1][1].episode.case:
            yield Text("The two runs hold different versions of this case.", "yellow")


def _agree(left: Step | None, right: Step | None) -> bool:
    return left is not None and right is not None and (left.stage, left.action) == (right.stage, right.action)


def _step_parts(side: Side, step: Step | None) -> Iterator[RenderableType]:
    library, reading = side
    if step:
        yield from story.step_body(step, reading.episode.calls_at(step.number), reading.glosses[step.number - 1])
        yield from telling.note_parts(library.notes_on(reading.episode), step.number)


def _outcome(library: Library, reading: Reading) -> Iterator[RenderableType]:
    if row := reading.row:
        yield from (
            story.verdict(question, row) for question in library.scorer.questions if story.explained(question, row)
        )
    if not reading.episode.finished:
        yield story.waiting(reading.episode)
    yield safe(", ".join(telling.spent(reading.episode)))
