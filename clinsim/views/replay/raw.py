"""A step as it went over the wire: every request and reply, retries included."""

import json
from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from clinsim.core.trace import Call, Episode
from clinsim.views.console import Heading, safe
from clinsim.views.story import labelled

Block = list[RenderableType]


def raw_blocks(episode: Episode, number: int, *, whole: bool) -> Iterator[Block]:
    """Unless `whole`, a request leaves out the messages that the one before it also began with."""
    calls = [(at, call) for at, call in enumerate(episode.calls) if call.step == number]
    for count, (at, call) in enumerate(calls, 1):
        repeated = 0 if whole or at == 0 else _repeated(episode.calls[at - 1], call)
        role = f", {call.role}" if call.role else ""
        yield [Heading(f"request {count} of {len(calls)}{role}", "═"), *_request(call, repeated, whole)]
        yield [Heading(f"reply {count} of {len(calls)}: {_outcome(call)}"), *_reply(call)]
    if number > len(episode.steps):
        yield [] if calls else [Text("Nothing of this step is recorded yet.")]
        return
    step = episode.steps[number - 1]
    if not calls:
        yield [Text("This step called no model.", "dim"), Heading("the turn"), safe(episode.shown(number).text)]
    stored = step.model_dump(include={"action", "thought", "notes", "failure"}, exclude_defaults=True)
    yield [Heading("as recorded"), _json(stored)]
    if whole:
        yield [Heading("the turn's data"), _json(episode.shown(number).data)]
        yield [Heading("the actions on offer"), _json(step.action_schema)]


def _repeated(before: Call, call: Call) -> int:
    pairs = enumerate(zip(before.messages, call.messages, strict=False))
    return next((at for at, (old, new) in pairs if old != new), min(len(before.messages), len(call.messages)))


def _request(call: Call, repeated: int, whole: bool) -> Iterator[RenderableType]:
    flat = {name: value for name, value in call.parameters.items() if not isinstance(value, dict)}
    yield labelled("sent", safe(", ".join(f"{name} {json.dumps(value)}" for name, value in flat.items()), "dim"))
    for name, value in call.parameters.items():
        if name not in flat:
            yield labelled("", Text.assemble(safe(f"{name} ", "dim"), _json(value) if whole else ("(press a)", "dim")))
    if call.note:
        yield labelled("note", safe(call.note, "yellow"))
    if repeated:
        which = "the same messages as" if repeated == len(call.messages) else f"{repeated} messages as in"
        yield labelled("…", Text(f"{which} the request before (press a)", "dim"))
    for message in call.messages[repeated:]:
        content = message.get("content")
        yield labelled(str(message.get("role")), safe(content) if isinstance(content, str) else _json(content))


def _outcome(call: Call) -> str:
    status = "no answer" if call.status is None else f"HTTP {call.status}"
    return ", ".join(
        filter(None, (status, call.finish_reason, f"{call.seconds:.2f} s", "reused" if call.reused else ""))
    )


def _reply(call: Call) -> Iterator[RenderableType]:
    for label, text, style in (("error", call.error, "red"), ("reasoning", call.reasoning, "italic")):
        if text:
            yield labelled(label, safe(text, style))
    if call.text is not None:
        yield labelled("text", safe(call.text, "yellow"))
        counts = call.usage.model_dump(exclude={"calls", "failed_calls"})
        tokens = (
            f"{'unknown' if n is None else f'{n:,}'} {name.removesuffix('_tokens')}" for name, n in counts.items()
        )
        yield labelled("tokens", Text(", ".join(tokens)))
    if call.body:
        yield labelled("body", safe(call.body, "dim"))


def _json(value: object) -> Text:
    return safe(json.dumps(value, indent=2, ensure_ascii=False))
