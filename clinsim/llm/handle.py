"""`turn.model`: one step's access to the model, with retries, re-asks and the journal."""

import asyncio
import json
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol, Unpack

from tenacity import AsyncRetrying, RetryCallState, retry_if_result

from clinsim.core.errors import ClinsimError, InputError, RunStoppedError, StepError
from clinsim.core.schema import MisfitError
from clinsim.core.trace import Call, digest
from clinsim.core.turn import AskOptions, Json, Message, Reply
from clinsim.llm import context
from clinsim.llm.parsing import parse_reply
from clinsim.llm.replies import Answer, Fault, interpret
from clinsim.llm.request import Attempt, Request

if TYPE_CHECKING:
    from clinsim.llm.client import ModelClient

MOST_ASKS = 3
MOST_ATTEMPTS = 6
MOST_RATE_LIMITED_ATTEMPTS = 10
LONGEST_WAIT = 300
_MOST_SHORTENINGS = 3
_MOST_ECHOED = 2000


class Journal(Protocol):
    calls: list[Call]

    def record_call(self, call: Call) -> None: ...


class StepModel:
    def __init__(self, client: "ModelClient | None", journal: Journal, step: int, seed: int) -> None:
        self._client, self._journal, self._step, self._seed = client, journal, step, seed
        self._loop = asyncio.get_running_loop()
        self._asked: Counter[str] = Counter()
        self._in_flight: set[asyncio.Task[Reply]] = set()
        self._is_over = False
        self.idle_since: float | None = self._loop.time()
        """When the policy last got control back. None while a call is in flight."""
        self.interruption: Exception | None = None
        """A fault that is not the policy's to handle, even if it catches the exception."""

    async def ask(self, messages: str | Sequence[Message], **options: Unpack[AskOptions]) -> Reply:
        if asyncio.get_running_loop() is not self._loop:
            # A sync policy may run a loop of its own, in its own thread.
            asking = self.ask(messages, **options)
            return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(asking, self._loop))
        if self._is_over:
            raise RuntimeError("this turn is over; use the model of the current one")
        if self._client is None:
            self.interruption = InputError("the policy calls turn.model, but no model is set; pass --model")
            raise self.interruption
        if unknown := options.keys() - AskOptions.__annotations__.keys():
            raise TypeError(f"ask() has no option {min(unknown)}; it has {', '.join(AskOptions.__annotations__)}")
        settings = self._client.settings
        schema, role, temperature = options.get("schema"), options.get("role"), options.get("temperature")
        request = Request(
            messages=_copied([{"role": "user", "content": messages}] if isinstance(messages, str) else messages),
            model=options.get("model") or settings.name,
            seed=self._seed,
            temperature=settings.temperature if temperature is None else temperature,
            max_tokens=settings.max_tokens,
            schema=None if schema is None or schema.get("type") == "string" else schema,
            tools=list(options.get("tools") or ()) or None,
        )
        # Identical requests in one step are separate samples, each with its own seed and journal entry.
        name = digest([vars(request), role])
        request = replace(request, seed=(self._seed + self._asked[name]) % 2**31)
        self._asked[name] += 1
        task = self._loop.create_task(self._ask_until_valid(self._client, request, role))
        self._in_flight.add(task)
        self.idle_since = None
        try:
            return await task
        except (ClinsimError, StepError) as error:
            if isinstance(error, ClinsimError) or error.kind == "server_error":
                self.interruption = self.interruption or error
            raise
        finally:
            self._in_flight.discard(task)
            self.idle_since = None if self._in_flight else self._loop.time()

    def ask_sync(self, messages: str | Sequence[Message], **options: Unpack[AskOptions]) -> Reply:
        if asyncio._get_running_loop() is self._loop:
            raise RuntimeError("an async policy must use `await turn.model.ask(...)`, not ask_sync")
        asking = self.ask(messages, **options)
        return asyncio.run_coroutine_threadsafe(asking, self._loop).result()

    async def end_turn(self) -> None:
        """Refuse further calls, and let those in flight reach the journal: they are paid for."""
        self._is_over = True
        if self._in_flight:
            await asyncio.wait(self._in_flight)

    def abandon(self) -> None:
        self._is_over = True
        for task in self._in_flight:
            task.cancel()

    async def _ask_until_valid(self, client: "ModelClient", request: Request, role: str | None) -> Reply:
        for _ in range(MOST_ASKS):
            answer = await self._answer(client, request, role)
            if answer.finish_reason in ("length", "max_tokens", "model_length"):
                raise StepError("truncated", "the reply was cut off at the token limit; raise --max-tokens")
            # vLLM can leave the whole answer in the reasoning field.
            text = answer.text or ("" if answer.tool_calls else answer.reasoning)
            reply = Reply(text, answer.reasoning, text, tuple(answer.tool_calls))
            if request.schema is None or (request.tools and answer.tool_calls):
                return reply
            try:
                return replace(reply, value=parse_reply(text, request.schema))
            except MisfitError as error:
                problem = str(error)
            said = {"role": "assistant", "content": text[-_MOST_ECHOED:] or "(nothing)"}
            correction = {
                "role": "user",
                "content": f"That reply was not valid: {problem}. Reply again with JSON only.",
            }
            request = replace(request, messages=[*request.messages, said, correction])
        raise StepError("invalid_action", f"no valid reply in {MOST_ASKS} tries: {problem}")

    async def _answer(self, client: "ModelClient", request: Request, role: str | None) -> Answer:
        key = digest([vars(request), role])
        for call in self._journal.calls:
            if call.step == self._step and call.key == key and call.status and not call.error:
                journalled = interpret(call.status, {}, call.body, call.parameters)
                if isinstance(journalled, Answer):
                    return journalled
        fitted, shortenings = self._fitted(client, request, caution=1), 0
        while isinstance(outcome := await self._send_with_retries(client, fitted, key, role, request), Fault):
            # A refusal may have stated the window. A silent cut has not, and was paid for.
            is_refused = outcome.kind == "context_overflow" and outcome.usage.failed_calls
            cautions = (1.25**power for power in range(shortenings, _MOST_SHORTENINGS) if is_refused)
            shorter = (self._fitted(client, request, caution) for caution in cautions)
            if (smaller := next((other for other in shorter if other != fitted), None)) is None:
                raise _error_for(outcome, client)
            fitted, shortenings = smaller, shortenings + 1
        return outcome

    def _fitted(self, client: "ModelClient", request: Request, caution: float) -> Request:
        """The window is learnt from this episode's calls alone, so that no result depends on their order."""
        earlier = [call for call in self._journal.calls if call.parameters["model"] == request.model]
        windows = [client.settings.context_window, *(call.context_window for call in earlier)]
        if (window := min(filter(None, windows), default=None)) is None:
            return request
        rate = context.tokens_per_byte(earlier) * caution
        reserve = min(request.max_tokens, window // 4)
        messages = context.shorten(request.messages, int((window - reserve) / rate))
        free = window - int(context.size(messages) * rate)
        return replace(request, messages=messages, max_tokens=min(request.max_tokens, max(reserve, free)))

    async def _send_with_retries(
        self, client: "ModelClient", request: Request, key: str, role: str | None, whole: Request
    ) -> Answer | Fault:
        left_out = context.size(whole.messages) - context.size(request.messages)
        note = f"shortened by {left_out:,} bytes to fit the model's context" if left_out else None

        async def attempt() -> Attempt:
            while True:
                sent = self._checked_for_cut(await client.send(request))
                self._journal.record_call(sent.as_call(self._step, key, role, note))
                if not isinstance(sent.outcome, Fault) or sent.outcome.kind != "parameter":
                    return sent
                if not client.adapt(request.model, sent.outcome, sent.parameters):
                    return sent

        def is_worth_retrying(sent: Attempt) -> bool:
            fault = sent.outcome
            if not isinstance(fault, Fault) or (fault.retry_after or 0) > LONGEST_WAIT:
                return False
            # A server that has answered before may only be restarting.
            return fault.kind == "passing" or (fault.kind == "unreachable" and client.answers > 0)

        retrying = AsyncRetrying(
            retry=retry_if_result(is_worth_retrying),
            stop=_is_spent,
            wait=_back_off,
            retry_error_callback=_last,
        )
        last: Attempt = await retrying(attempt)
        return last.outcome

    def _checked_for_cut(self, sent: Attempt) -> Attempt:
        counted = sent.outcome.usage.prompt_tokens
        if isinstance(sent.outcome, Fault) or not context.was_cut(
            sent.messages, sent.parameters, counted, self._journal.calls
        ):
            return sent
        advice = (
            f"the server cut the prompt silently, and read only {counted:,} tokens of it; give it a longer context "
            "(Ollama: OLLAMA_CONTEXT_LENGTH), or pass --context-window"
        )
        return replace(sent, outcome=Fault("context_overflow", advice, sent.outcome.usage))


def _copied(messages: Sequence[Message]) -> list[Json]:
    copies: list[Json] = json.loads(
        json.dumps([dict(message) for message in messages], ensure_ascii=False).encode("utf-8", "replace")
    )
    if not copies or not all("role" in message for message in copies):
        raise ValueError("messages must be a string, or a list of dicts with a role and a content")
    return copies


def _last(state: RetryCallState) -> Attempt:
    assert state.outcome is not None
    last: Attempt = state.outcome.result()
    return last


def _is_spent(state: RetryCallState) -> bool:
    return state.attempt_number >= (MOST_RATE_LIMITED_ATTEMPTS if _last(state).status == 429 else MOST_ATTEMPTS)


def _back_off(state: RetryCallState) -> float:
    fault = _last(state).outcome
    if isinstance(fault, Fault) and fault.retry_after is not None:
        return fault.retry_after + random.uniform(0, 0.1 * state.attempt_number)
    return min(0.5 * 2.0 ** (state.attempt_number - 1), 30) * random.uniform(0.5, 1)


def _error_for(fault: Fault, client: "ModelClient") -> Exception:
    server = client.settings.base_url or client.settings.name
    if fault.kind in ("context_overflow", "filtered"):
        return StepError(fault.kind, fault.message)
    if fault.kind == "unreachable":
        return RunStoppedError(f"cannot connect to {server}: is the server running? ({fault.message})")
    if (fault.retry_after or 0) > LONGEST_WAIT:
        return RunStoppedError(
            f"{server} asks for a wait of {(fault.retry_after or 0) / 60:,.0f} minutes ({fault.message})"
        )
    if fault.kind == "fatal" or (fault.kind != "passing" and not client.answers):
        return RunStoppedError(f"{server}: {fault.message}")
    return StepError("server_error", fault.message)
