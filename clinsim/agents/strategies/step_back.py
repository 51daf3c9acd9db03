from dataclasses import replace

from clinsim.agents.llm import Llm
from clinsim.core.schema import record, several, text, to_action
from clinsim.core.turn import Action, PastTurn, Turn

_PRINCIPLES = record(principles=several(text(300), 8))


class StepBack(Llm):
    """ER-Reason's: asks once a run for each stage's principles, without a patient, and puts them before it."""

    async def act(self, turn: Turn) -> Action:
        principles = None
        if all(past.stage != turn.stage for past in turn.history):
            question = self.prompts.render("step_back", turn)
            reply = await turn.model.ask(question, schema=_PRINCIPLES, role="step-back", shared=True)
            principles = self.prompts.render("principles", turn, principles=reply.value["principles"])
        history = tuple(map(_with_its_principles, turn.history))
        informed = replace(turn, history=history, text=_after(principles, turn.text))
        action = to_action(await super().act(informed), turn.schema)
        return Action(action.type, thought=action.thought, notes=principles, **action.args)


def _with_its_principles(past: PastTurn) -> PastTurn:
    notes = past.action.notes if past.action else None
    return replace(past, text=_after(notes if isinstance(notes, str) else None, past.text))


def _after(principles: str | None, text: str) -> str:
    return f"{principles}\n\n{text}" if principles else text
