"""A tool-calling LangChain agent. Each legal action is a tool, beside a calculator of its own.

    clinsim check examples/tool_calling_agent.py:policy

It needs a server and a model that support tool calls.
"""

from langchain_core.tools import tool

from clinsim import Action, Turn, chat_model, conversation, offered_actions


@tool
def shock_index(heart_rate: float, systolic: float) -> str:
    """Heart rate over systolic pressure. Above 0.9 suggests shock."""
    return f"{heart_rate / systolic:.2f}" if systolic else "undefined"


def action_tools(turn: Turn) -> list[dict]:
    tools = []
    for name, schema in offered_actions(turn.schema).items():
        arguments = {key: value for key, value in schema["properties"].items() if key != "type"}
        parameters = {"type": "object", "properties": arguments, "required": list(arguments)}
        tools.append({"name": name, "description": f"Take the action {name}.", "parameters": parameters})
    return tools


def policy(turn: Turn, calculations: int = 2) -> Action:
    messages = conversation(turn, system=f"{turn.instructions}\n\nAct by calling one tool.")
    for left in range(calculations, -1, -1):
        tools = action_tools(turn) + ([shock_index] if left else [])
        reply = chat_model(turn).bind_tools(tools, tool_choice="any").invoke(messages)
        for call in reply.tool_calls:
            if call["name"] != shock_index.name:
                return Action(call["name"], thought=reply.text, **call["args"])
        messages += [reply, *map(shock_index.invoke, reply.tool_calls)]
    raise RuntimeError("the model called no action")
