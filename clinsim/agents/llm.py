"""`llm`: one model call a step."""

from clinsim.agents.prompting import Prompts, conversation
from clinsim.core.turn import Decision, Turn


class Llm:
    """One model call a step, held to the turn's schema. The default with a model."""

    def __init__(self, prompts: Prompts) -> None:
        self._prompts = prompts

    async def act(self, turn: Turn) -> Decision:
        messages = conversation(turn, self._prompts.render("system", turn))
        decision: Decision = (await turn.model.ask(messages, schema=turn.schema)).value
        return decision
