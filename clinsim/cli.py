"""The commands. Each imports what it needs, so that `--help` and usage errors are instant."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clinsim.arguments import build_parser
from clinsim.core.errors import ClinsimError, InputError, RunStoppedError
from clinsim.core.text import inert
from clinsim.tasks import TASKS, get_task

if TYPE_CHECKING:
    from clinsim.runs.report import Report
    from clinsim.runs.request import RunRequest

_INTERRUPTED = 1


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        arguments = build_parser().parse_args(argv)
        status: int = _COMMANDS[arguments.command](arguments) or 0
        sys.stdout.flush()
        return status
    except ClinsimError as error:
        return _fail(str(error), error.exit_status)
    except KeyboardInterrupt:
        return _fail("interrupted", _INTERRUPTED)
    except BrokenPipeError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return _fail(f"{error.filename or 'cannot go on'}: {error.strerror}", 1)


def _fail(message: str, status: int) -> int:
    print(f"clinsim: {' '.join(inert(message).splitlines())}", file=sys.stderr)
    return status


def _request(arguments: Namespace, *others: str) -> "RunRequest":
    from clinsim.runs.request import parse_request

    settings: dict[str, Any] = {k: v for k, v in vars(arguments).items() if k not in ("command", "task", *others)}
    return parse_request(arguments.task, settings)


def _show(report: "Report", *, as_json: bool, short: bool = False) -> None:
    if as_json:
        print(json.dumps(report.to_dict(), indent=2))
        return
    from clinsim.views.console import console_for
    from clinsim.views.scores import print_report

    print_report(console_for(), report, short=short)


def _run(arguments: Namespace) -> None:
    request = _request(arguments, "json")

    import asyncio

    from clinsim.runs.runner import execute
    from clinsim.runs.stored import Run
    from clinsim.views.console import console_for
    from clinsim.views.progress import RunView

    view = RunView(None if arguments.json else console_for(), console_for(errors=True))
    try:
        # What a plug-in prints must not mix with the results.
        with view, redirect_stdout(sys.stderr):
            store = asyncio.run(execute(request, view))
    except (RunStoppedError, KeyboardInterrupt) as error:
        resume = f"; the same command with --out {view.path} resumes" if view.path else ""
        raise RunStoppedError(f"{str(error) or 'interrupted'}{resume}") from None
    report = Run(store.path).report()
    _show(report, as_json=arguments.json, short=True)
    if report.suspended:
        cause = view.first_failures["server_error"]
        raise RunStoppedError(f"the server kept failing ({cause}); the same command with --out {store.path} resumes")
    view.sign_off()


def _replay(arguments: Namespace) -> None:
    from clinsim.runs.stored import Run
    from clinsim.views.console import console_for
    from clinsim.views.story import print_episodes

    print_episodes(console_for(plain=arguments.plain), Run(arguments.run), arguments.case)


def _report(arguments: Namespace) -> None:
    from clinsim.runs.stored import Run

    _show(Run(arguments.run).report(), as_json=arguments.json)


def _score(arguments: Namespace) -> None:
    from clinsim.runs.answers import score_answers
    from clinsim.runs.stored import Run

    if arguments.answers:
        report = score_answers(arguments.answers, _request(arguments, "json", "answers"))
    elif arguments.task in TASKS and not Path(arguments.task).exists():
        raise InputError(f"score {arguments.task} needs --answers PATH")
    elif any(value for name, value in vars(arguments).items() if name not in ("command", "task", "json")):
        raise InputError("a stored run is scored against its own cases; the case options go with --answers")
    else:
        report = Run(arguments.task).rescore()
    _show(report, as_json=arguments.json)


def _export(arguments: Namespace) -> None:
    from clinsim.runs.export import export_csv, export_jsonl
    from clinsim.runs.stored import Run

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    (export_csv if arguments.format == "csv" else export_jsonl)(Run(arguments.run), sys.stdout)


def _graph(arguments: Namespace) -> None:
    from clinsim.core.privacy import switch_off_tracing

    task = get_task(arguments.task)
    switch_off_tracing()
    print(task.parts.graph().get_graph().draw_mermaid(with_styles=True).strip())


def _schema(arguments: Namespace) -> None:
    schema = get_task(arguments.task).parts.case_model.model_json_schema()
    print(json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=2))


_COMMANDS: dict[str, Any] = {
    "run": _run,
    "replay": _replay,
    "report": _report,
    "score": _score,
    "export": _export,
    "graph": _graph,
    "schema": _schema,
}
