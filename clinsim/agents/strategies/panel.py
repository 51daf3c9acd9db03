from functools import partial
from operator import or_
from typing import Annotated, Any, TypedDict

from langgraph.graph import END, START, StateGraph

from clinsim.agents.llm import Llm
from clinsim.agents.prompting import Prompts, at_least_one, followed_by
from clinsim.core.schema import record, text
from clinsim.core.turn import Decision, Json, Reply, Turn

_CRITICS = ("sceptic", "steward")
_VERDICT = record(comment=text(400), objects={"type": "boolean"})


class _Debate(TypedDict, total=False):
    turn: Turn
    messages: list[Json]
    proposal: Reply
    objections: Annotated[dict[str, str | None], or_]
    revisions: int


class Panel(Llm):
    """A proposer, a sceptic and a cost steward, as a LangGraph. Options: rounds=1, critic_model=NAME."""

    def __init__(self, prompts: Prompts, rounds: int = 1, critic_model: str | None = None) -> None:
        super().__init__(prompts)
        self._rounds, self._critic_model = at_least_one("rounds", rounds), critic_model
        graph = StateGraph(_Debate)
        graph.add_node("proposer", self._propose)
        graph.add_node("chair", self._chair)
        for critic in _CRITICS:
            graph.add_node(critic, partial(self._criticise, critic))
        graph.add_edge(START, "proposer")
        graph.add_conditional_edges("proposer", self._after_proposal, [*_CRITICS, END])
        graph.add_edge(list(_CRITICS), "chair")
        graph.add_conditional_edges("chair", self._after_critics, ["proposer", END])
        self._graph = graph.compile()

    async def act(self, turn: Turn) -> Decision:
        debate = await self._graph.ainvoke(_Debate(turn=turn, messages=self.messages(turn), revisions=0))
        decision: Decision = debate["proposal"].value
        return decision

    async def _propose(self, state: _Debate) -> dict[str, Any]:
        turn = state["turn"]
        return {"proposal": await turn.model.ask(state["messages"], schema=turn.schema, role="proposer")}

    async def _criticise(self, critic: str, state: _Debate) -> dict[str, Any]:
        turn = state["turn"]
        messages = followed_by(state["messages"], state["proposal"], self.prompts.render(critic, turn))
        verdict = (await turn.model.ask(messages, schema=_VERDICT, role=critic, model=self._critic_model)).value
        return {"objections": {critic: (verdict["comment"] or "no reason given") if verdict["objects"] else None}}

    async def _chair(self, state: _Debate) -> dict[str, Any]:
        objections = {critic: comment for critic in _CRITICS if (comment := state["objections"][critic])}
        request = self.prompts.render("revise", state["turn"], objections=objections)
        messages = followed_by(state["messages"], state["proposal"], request)
        return {"messages": messages, "revisions": state["revisions"] + 1}

    async def _after_proposal(self, state: _Debate) -> list[str]:
        return list(_CRITICS) if state["revisions"] < self._rounds else [END]

    async def _after_critics(self, state: _Debate) -> str:
        return "proposer" if any(state["objections"].values()) else END
