"""Plays one episode through its task's graph. Stored steps are fed back first, which is how a run resumes."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from clinsim.agents.loading import LoadedPolicy
from clinsim.cases.base import Case
from clinsim.core.environment import Outcome, Position, Signal
from clinsim.core.errors import RunStoppedError, StepError
from clinsim.core.privacy import Redactor
from clinsim.core.schema import MisfitError, to_action
from clinsim.core.trace import Call, Episode, Failure, Observation, Step, compose_turn, digest
from clinsim.core.turn import Action, Json, PastTurn, Turn
from clinsim.graphs.stages import play
from clinsim.llm.handle import StepModel
from clinsim.runs.deciding import decide
from clinsim.runs.episode_file import EpisodeWriter
from clinsim.tasks import Task

if TYPE_CHECKING:
    from clinsim.llm.client import ModelClient


@dataclass(frozen=True)
class Setup:
    """What all episodes of a run share."""

    task: Task
    policy: LoadedPolicy
    client: "ModelClient | None"
    redact: Redactor
    seed: int
    timeout: float
    on_step: Callable[[Step, list[Call]], None]


class Player:
    def __init__(self, setup: Setup, case: Case, repeat: int, writer: EpisodeWriter) -> None:
        self._setup, self._case_id, self._repeat, self._writer = setup, case.id, repeat, writer
        self._environment = setup.task.parts.environment(case)
        self._history: list[PastTurn] = []

    async def play(self) -> Episode:
        try:
            await play(self._setup.task.parts.graph(), self._play_step)
        except StepError as error:
            return self._writer.finish(self._failure(error))
        return self._writer.finish(None)

    async def _play_step(self, position: Position) -> Signal:
        steps, number = self._writer.steps, len(self._history) + 1
        prompt, schema = self._environment.prompt(position)
        # The policy gets copies, so that nothing it does to them reaches the trace.
        shown = compose_turn(steps[number - 2] if number > 1 else None, prompt)
        shown = Observation(text=shown.text, data=_copy(shown.data))
        if number <= len(steps):
            step = steps[number - 1]
            outcome = await self._answer(step.to_action(), position)
            if (step.prompt, step.result.text) != (prompt, outcome.result.text):
                raise RunStoppedError(
                    f"case {self._case_id}, step {number}: the environment no longer shows what is stored"
                )
        else:
            started = time.monotonic()
            action, failure = await self._decide(position, shown, schema, number)
            outcome = await self._answer(action, position)
            step = Step(
                number=number,
                stage=position.stage,
                prompt=prompt,
                action_schema=schema,
                forced=position.steps_taken > 0 and position.steps_left == 0,
                failure=failure,
                result=outcome.result,
                costs=outcome.costs,
                seconds=round(time.monotonic() - started, 4),
                **_fields_of(action),
            )
            self._writer.record_step(step)
        own = step.model_copy(update={"action": _copy(step.action), "notes": _copy(step.notes)}).to_action()
        self._history.append(PastTurn(position.stage, shown.text, shown.data, own))
        self._setup.on_step(step, [call for call in self._writer.calls if call.step == number])
        return outcome.signal

    async def _answer(self, action: Action | None, position: Position) -> Outcome:
        if action is None:
            return Outcome(Observation(text=f"There was no valid action, so {position.stage} ends undecided."), "close")
        return await self._environment.step(action)

    async def _decide(
        self, position: Position, shown: Observation, schema: Json, number: int
    ) -> tuple[Action | None, Failure | None]:
        setup = self._setup
        try:
            if setup.policy.act is None:
                return to_action(self._environment.reference_action(position), schema), None
            seed = int(digest([setup.seed, self._case_id, self._repeat, number]), 16) % 2**31
            model = StepModel(setup.client, self._writer, number, seed)
            turn = Turn(
                task=setup.task.name,
                stage=position.stage,
                instructions=self._environment.instructions,
                text=shown.text,
                data=shown.data,
                history=tuple(self._history),
                schema=_copy(schema),
                seed=seed,
                model=model,
            )
            return to_action(await decide(setup.policy.act, turn, model, setup.timeout), schema), None
        except MisfitError as error:
            return None, self._failure(StepError("invalid_action", str(error)))
        except StepError as error:
            if error.kind == "server_error":
                raise
            return None, self._failure(error)

    def _failure(self, error: StepError) -> Failure:
        redact = self._setup.redact
        return Failure(kind=error.kind, message=redact(error.message), detail=redact(error.detail))


def _fields_of(action: Action | None) -> Json:
    if action is None:
        return {}
    return {"action": action.to_dict()["action"], "thought": action.thought, "notes": action.notes}


def _copy(value: Any) -> Any:
    return json.loads(json.dumps(value))
