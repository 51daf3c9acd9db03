"""An episode as a story, for any task: what was shown, thought and done, and why it scored as it did."""

from collections.abc import Iterator
from typing import Any

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from clinsim.core.trace import Call, Episode, Step
from clinsim.core.turn import Json
from clinsim.runs.index import Row
from clinsim.runs.stored import Run
from clinsim.scoring.metric import Question, Scorer, answer_to
from clinsim.views.console import Heading, counted, safe, show


def print_episodes(console: Console, run: Run, case_id: str | None) -> None:
    for episode in run.episodes(case_id):
        show(console, heading(episode.case_id, episode.repeat))
        for previous, step in zip([None, *episode.steps], episode.steps, strict=False):
            show(console, *step_parts(step, previous, episode.calls_at(step.number)))
        show(console, *ending_parts(episode, run.judge(episode), run.task.parts.scorer))


def heading(case_id: str, repeat: int) -> RenderableType:
    return Heading(f"Case {case_id}, repeat {repeat}" if repeat > 1 else f"Case {case_id}", "═")


def step_parts(step: Step, previous: Step | None, calls: list[Call]) -> Iterator[RenderableType]:
    if previous is None or previous.stage != step.stage:
        yield Heading(step.stage)
    if shown := step.prompt.text:
        yield _indented(safe(shown))
    spent = ", ".join(_cost(name, amount) for name, amount in step.costs.items() if amount)
    remarks = "; ".join(
        filter(None, [spent, "forced by the step budget" if step.forced else "", *_call_remarks(calls)])
    )
    said = (
        action_text(step.action) if step.action else safe(f"failed: {step.failure and step.failure.kind}", "bold red")
    )
    first, *rest = said.split()
    first.rstrip()
    yield _numbered(step.number, Text("\n").join([first + safe(f"  ({remarks})" if remarks else "", "dim"), *rest]))
    if step.failure:
        yield _indented(safe(f"{step.failure.message}\n{step.failure.detail}".strip(), "red"))
    for label, thought in (*(("reasoning", call.reasoning) for call in calls), ("thought", step.thought)):
        if thought:
            yield _indented(safe(f"{label}: {thought}", "italic dim"))
    if step.result.data.keys() - {"type"}:
        yield _indented(safe(step.result.text))


def ending_parts(episode: Episode, row: Row, scorer: Scorer) -> Iterator[RenderableType]:
    if not episode.finished:
        cause = episode.suspension.message if episode.suspension else "it has not been played to its end"
        yield safe(f"Waiting at step {len(episode.steps) + 1}: {cause}", "yellow")
        if not episode.suspension:
            return
    yield Heading("against the reference")
    table = Table.grid(padding=(0, 1))
    for no_wrap in (True, True, False):
        table.add_column(no_wrap=no_wrap, overflow="fold")
    for question in scorer.questions:
        if question.explain and question.name in row.references:
            lines = question.explain(answer_to(question, row.answers), row.references[question.name])
            for at, (label, text) in enumerate(lines.items()):
                table.add_row(verdict(question, row) if at == 0 else "", Text(label, "dim"), safe(text))
    yield table if table.row_count else Text("Not scored: this case has no truth.")
    if explanation := episode.case.get("truth", {}).get("explanation"):
        yield safe(f"\n{explanation}", "italic")
    yield Text()


def verdict(question: Question, row: Row) -> Text:
    """The question's name, marked by its first metric."""
    score = row.scores.get(question.metrics[0].name)
    if not isinstance(score, float):
        return Text(f"- {question.name}", "dim")
    mark, colour = ("✓", "green") if score == 1 else ("✗", "red") if score == 0 else ("~", "yellow")
    return Text(f"{mark} {question.name}" + (f" {score:.2f}" if mark == "~" else ""), f"bold {colour}")


def action_text(action: Json) -> Text:
    """The action's type and its first argument, then a line for each other argument or listed record."""
    first, *others = [(name, value) for name, value in action.items() if name != "type" and value is not None] or [
        ("", "")
    ]
    lines = [_written(first[1]), *(f"{name.replace('_', ' ')}: {_written(value)}" for name, value in others)]
    said = "\n".join(lines)
    return Text.assemble(safe(action["type"].replace("_", " "), "bold"), safe(f" {said}" if said else "", "yellow"))


def _written(value: Any) -> str:
    if isinstance(value, dict):
        first, *rest = [_written(part) for part in value.values() if part is not None] or [""]
        return f"{first}: {' '.join(rest)}" if any(rest) else first
    if not isinstance(value, list):
        return str(value)
    if len(value) > 1 and isinstance(value[0], dict):
        return "".join(f"\n{at}. {_written(item)}" for at, item in enumerate(value, 1))
    return "; ".join(map(_written, value))


def _cost(name: str, amount: float) -> str:
    return {"minutes": f"{amount:g} min", "dollars": f"${amount:,.0f}"}.get(name, f"{amount:g} {name}")


def _call_remarks(calls: list[Call]) -> Iterator[str]:
    if len(calls) > 1:
        roles = ", ".join(dict.fromkeys(call.role for call in calls if call.role))
        yield counted(len(calls), "call") + (f": {roles}" if roles else "")
    yield from dict.fromkeys(call.note for call in calls if call.note)


def _numbered(number: int, text: Text) -> RenderableType:
    line = Table.grid()
    line.add_column(width=4)
    line.add_column(overflow="fold")
    line.add_row(Text(f"{number:>2}", "bold green"), text)
    return line


def _indented(text: Text) -> RenderableType:
    return Padding(text, (0, 0, 0, 4), expand=False)
