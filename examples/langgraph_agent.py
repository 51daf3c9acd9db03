"""A LangGraph agent that keeps a problem list, and updates it before each decision.

    clinsim check examples/langgraph_agent.py:Agent

The list travels in each action's notes and not on the agent, so runs can be resumed and forked.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph

from clinsim import Action, Turn, conversation

PROBLEMS = {
    "type": "object",
    "properties": {"problems": {"type": "array", "items": {"type": "string", "maxLength": 80}, "maxItems": 6}},
    "required": ["problems"],
    "additionalProperties": False,
}


class State(TypedDict, total=False):
    turn: Turn
    problems: list[str]
    decision: dict


async def update_problems(state: State) -> State:
    turn = state["turn"]
    question = f"Problem list: {state['problems']}\n\nNew:\n{turn.text}\n\nGive the updated list as JSON."
    reply = await turn.model.ask(question, schema=PROBLEMS, role="scribe")
    return {"problems": reply.value["problems"]}


async def decide(state: State) -> State:
    turn = state["turn"]
    messages = conversation(turn)
    messages[-1]["content"] += f"\n\nYour problem list: {'; '.join(state['problems'])}"
    return {"decision": (await turn.model.ask(messages, schema=turn.schema, role="doctor")).value}


def is_anything_new(state: State) -> str:
    turn = state["turn"]
    return "update_problems" if not turn.history or "items" in turn.data["result"] else "decide"


class Agent:
    def __init__(self) -> None:
        graph = StateGraph(State)
        graph.add_node(update_problems)
        graph.add_node(decide)
        graph.add_conditional_edges(START, is_anything_new, ["update_problems", "decide"])
        graph.add_edge("update_problems", "decide")
        graph.add_edge("decide", END)
        self.graph = graph.compile()

    async def act(self, turn: Turn) -> Action:
        kept = [past.action.notes for past in turn.history if past.action and past.action.notes]
        state = await self.graph.ainvoke({"turn": turn, "problems": kept[-1] if kept else []})
        arguments = state["decision"]["action"]
        return Action(arguments.pop("type"), thought=state["decision"]["thought"], notes=state["problems"], **arguments)
