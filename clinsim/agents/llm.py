"""`llm`: one model call a step."""

from clinsim.agents.prompting import Prompts, conversation
from clinsim.core.turn import Decision, Json, Turn


class Llm:
    """One model call a step, held to the turn's schema. The default with a model."""

    def __init__(self, prompts: Prompts) -> None:
        self.prompts = prompts

    async def act(self, turn: Turn) -> Decision:
        decision: Decision = (await turn.model.ask(self.messages(turn), schema=turn.schema)).value
        return decision

    def messages(self, turn: Turn) -> list[Json]:
        return conversation(turn, self.prompts.render("system", turn))
