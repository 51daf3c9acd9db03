from clinsim.agents.llm import Llm
from clinsim.agents.prompting import Prompts, at_least_one, followed_by
from clinsim.core.turn import Decision, Turn


class Reflect(Llm):
    """Drafts an action, checks it against what was shown, and gives it again. Option: rounds=1."""

    def __init__(self, prompts: Prompts, rounds: int = 1) -> None:
        super().__init__(prompts)
        self._rounds = at_least_one("rounds", rounds)

    async def act(self, turn: Turn) -> Decision:
        messages = self.messages(turn)
        reply = await turn.model.ask(messages, schema=turn.schema, role="draft")
        for _ in range(self._rounds):
            messages = followed_by(messages, reply, self.prompts.render("reflect", turn))
            reply = await turn.model.ask(messages, schema=turn.schema, role="reflection")
        decision: Decision = reply.value
        return decision
