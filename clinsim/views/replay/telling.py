"""What a replay adds to the story: reviewers' notes, the evidence, and what was spent."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from clinsim.core.trace import Episode, Usage
from clinsim.runs.index import Row
from clinsim.runs.notes import Note
from clinsim.scoring.lens import Fact, Panel
from clinsim.scoring.metric import Question
from clinsim.views import story
from clinsim.views.console import Heading, counted, safe
from clinsim.views.replay.library import Library, Reading

FLAG, NOTE = "⚑", "✎"
_WIDEST_LABEL = 24
_LONGEST_PREVIEW = 600


def step_parts(library: Library, reading: Reading, at: int) -> Iterator[RenderableType]:
    """Past the last step of an unfinished episode comes the step at which it waits."""
    episode = reading.episode
    if at < len(episode.steps):
        previous = episode.steps[at - 1] if at else None
        yield from story.step_parts(episode.steps[at], previous, episode.calls_at(at + 1), reading.glosses[at])
    else:
        yield story.waiting(episode)
    yield from note_parts(library.notes_on(episode), at + 1)


def note_parts(notes: Iterable[Note], number: int) -> Iterator[RenderableType]:
    for note in notes:
        if note.step == number:
            text = safe(f"{note_sign([note])} {note.text or 'flagged'}", "bold magenta")
            yield story.labelled("reviewer", Text.assemble(text, ("  (blind)" if note.blind else "", "dim")))


def note_sign(notes: Sequence[Note]) -> str:
    return FLAG if any(note.flagged for note in notes) else NOTE if notes else " "


def why_sections(library: Library, reading: Reading, *, with_contents: bool = False) -> Iterator[list[RenderableType]]:
    episode = reading.episode
    panels = [panel for panel in (*reading.evidence, *_hindrances(episode)) if panel.facts]
    if with_contents and panels:
        yield [Heading("in short"), *(safe(panel.title) for panel in panels)]
    if reading.row:
        yield list(story.reference_parts(episode, reading.row, library.scorer))
    else:
        given = {name: reading.answers.get(name) for q in library.scorer.questions if q.stage for name in q.fields}
        answers = [Fact(name, story.written(value)) for name, value in given.items() if value not in (None, [])]
        title = "answers; the truth is hidden" if library.blind else "answers so far"
        yield [Heading(title), facts_table(answers) if answers else Text("none", "dim")]
    for panel in panels:
        yield [Heading(panel.title), facts_table(panel.facts)]
    forced = any(step.forced for step in episode.steps)
    budget = [] if forced else [Text("The step budget forced no decision.")]
    yield [Heading("spent"), safe(", ".join([counted(len(episode.steps), "step"), *spent(episode)])), *budget]


def preview_parts(library: Library, reading: Reading) -> Iterator[RenderableType]:
    """How an episode began, and how it came out."""
    episode = reading.episode
    yield story.heading(episode.case_id, episode.repeat)
    yield from (safe(step.prompt.text[:_LONGEST_PREVIEW]) for step in episode.steps[:1])
    for note in library.notes_on(episode):
        yield safe(f"{note_sign([note])} step {note.step} {note.text[:_LONGEST_PREVIEW]}", "bold magenta")
    yield Text()
    if not (row := reading.row):
        yield from next(why_sections(library, reading))
        return
    for question in library.scorer.questions:
        yield from question_parts(question, row)


def question_parts(question: Question, row: Row) -> Iterator[RenderableType]:
    """An answer beside its reference, for a narrow column."""
    if lines := story.explained(question, row):
        yield story.verdict(question, row)
        yield from (story.labelled(label, text) for label, text in lines.items())


def facts_table(facts: Sequence[Fact]) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(max_width=_WIDEST_LABEL, overflow="fold")
    table.add_column(overflow="fold")
    for fact in facts:
        text = safe(fact.text, story.ALARMING if fact.alarming else "")
        aside = safe(f"  ({fact.aside})" if fact.aside else "", "cyan")
        table.add_row(safe(fact.label, "dim"), Text.assemble(text, aside))
    return table


def spent(episode: Episode, through: int | None = None) -> list[str]:
    """The running totals, through a step or for the whole episode."""
    costs: dict[str, float] = defaultdict(float)
    for step in episode.steps[:through]:
        for name, amount in step.costs.items():
            costs[name] += amount
    totals = [story.cost_text(name, amount) for name, amount in costs.items()]
    paid = (call for call in episode.calls if not call.reused and (through is None or call.step <= through))
    if (usage := Usage.total(call.usage for call in paid)).calls:
        tokens = story.tokens_of(usage)
        totals += [counted(usage.calls, "call"), "tokens unknown" if tokens is None else counted(tokens, "token")]
    return totals


def score_text(score: float | None) -> Text:
    if score is None:
        return Text("-", "dim")
    mark, colour = story.mark_of(score)
    return Text(f"{score:.2f}" if mark == "~" else mark, colour)


def _hindrances(episode: Episode) -> Iterator[Panel]:
    forced = [Fact(f"step {s.number}", f"{s.stage} had to close") for s in episode.steps if s.forced]
    failed = [
        Fact(f"step {step.number}", f"{step.stage} ended undecided: {step.failure.kind}", alarming=True)
        for step in episode.steps
        if step.failure
    ]
    yield Panel(f"decisions forced by the step budget: {len(forced)}", forced)
    yield Panel(f"failed steps: {len(failed)}", failed)
