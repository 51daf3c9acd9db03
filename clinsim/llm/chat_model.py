"""`turn.model` as a LangChain chat model, so that LangChain agents are retried, gated and traced too."""

from collections.abc import Sequence
from typing import Any

from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage, BaseMessage, convert_to_openai_messages
from langchain_core.output_parsers.openai_tools import parse_tool_call
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.utils.function_calling import convert_to_openai_tool

from clinsim.core.errors import StepError
from clinsim.core.turn import AskOptions, Reply, Turn


def chat_model(turn: Turn, *, role: str | None = None, model: str | None = None) -> BaseChatModel:
    """A chat model for this turn. It supports `bind_tools` and `with_structured_output`."""
    return _TurnChatModel(handle=turn.model, options={"role": role, "model": model}, cache=False)


class _TurnChatModel(BaseChatModel):
    handle: Any
    options: dict[str, Any]

    @property
    def _llm_type(self) -> str:
        return "clinsim"

    def bind_tools(
        self, tools: Sequence[Any], *, tool_choice: str | None = None, **_: Any
    ) -> Runnable[LanguageModelInput, AIMessage]:
        choice: Any = "required" if tool_choice == "any" else tool_choice
        if choice not in (None, "auto", "none", "required") and isinstance(choice, str):
            choice = {"type": "function", "function": {"name": choice}}
        return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools], tool_choice=choice)

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **bound: Any
    ) -> ChatResult:
        return _result(self.handle.ask_sync(convert_to_openai_messages(messages), **self._options(bound)))

    async def _agenerate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **bound: Any
    ) -> ChatResult:
        return _result(await self.handle.ask(convert_to_openai_messages(messages), **self._options(bound)))

    def _options(self, bound: dict[str, Any]) -> dict[str, Any]:
        return self.options | {name: value for name, value in bound.items() if name in AskOptions.__annotations__}


def _result(reply: Reply) -> ChatResult:
    try:
        calls = [parse_tool_call(call, return_id=True) for call in reply.tool_calls]
    except (KeyError, TypeError, ValueError) as error:
        raise StepError("invalid_action", "the model's tool call is not valid JSON", str(error)) from None
    message = AIMessage(reply.text, tool_calls=list(filter(None, calls)))
    return ChatResult(generations=[ChatGeneration(message=message)])
