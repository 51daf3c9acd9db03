"""Text generation with transformers, held to a JSON Schema by llguidance. It needs the `local` extra."""

import json
import threading
from dataclasses import dataclass
from inspect import signature
from typing import Any

import llguidance
import llguidance.hf
import numpy as np
import torch
from jinja2 import TemplateError
from rapidfuzz.distance import Prefix
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache

from clinsim.core.errors import InputError
from clinsim.core.turn import Json

_MOST_CONVERSATIONS = 8
_TOKENS_AT_ONCE = 512
_JSON_STYLE = {"item_separator": ", ", "key_separator": ": ", "whitespace_flexible": False}


@dataclass
class _Conversation:
    tokens: list[int]
    cache: Any


class Generator:
    def __init__(self, name: str, conversations: int) -> None:
        self._device = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
        # Half precision is slower than full on most processors.
        precision = torch.float32 if self._device == "cpu" else "auto"
        try:
            self._tokenizer: Any = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            model: Any = AutoModelForCausalLM.from_pretrained(name, dtype=precision, trust_remote_code=False)
        except (OSError, ValueError) as error:
            raise InputError(f"hf:{name} cannot be loaded: {str(error).strip().splitlines()[0]}") from None
        if not self._tokenizer.chat_template:
            raise InputError(f"hf:{name} has no chat template; choose an instruction-tuned model")
        self._model = model.to(self._device).eval()
        # transformers renamed this argument within version 5.
        self._cache_name = "cache" if "cache" in signature(model.forward).parameters else "past_key_values"
        self._window = getattr(model.config.get_text_config(), "max_position_embeddings", 1 << 20)
        ends = model.generation_config.eos_token_id
        self._ends = {self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        self._vocabulary = llguidance.hf.from_tokenizer(self._tokenizer)
        self._conversations: list[_Conversation] = []
        self._most_conversations = min(conversations, _MOST_CONVERSATIONS)

    def complete(self, request: Json, cancelled: threading.Event) -> Json:
        """A chat completion. A ValueError is worded as a server would word its refusal."""
        prompt = self._encode(request)
        if len(prompt) >= self._window:
            raise ValueError(f"the maximum context length is {self._window} tokens, and the prompt has {len(prompt)}")
        matcher = self._matcher(request.get("response_format"))
        conversation = self._take_conversation(prompt)
        cached = len(conversation.tokens)
        chance = torch.Generator().manual_seed(request.get("seed", 0))
        written: list[int] = []
        finish, unread = "length", prompt[cached:]
        with torch.inference_mode():
            while len(written) < min(request["max_tokens"], self._window - len(prompt)) and not cancelled.is_set():
                token = _choose(self._read(conversation, unread), matcher, request.get("temperature", 0), chance)
                if token not in self._ends:
                    written.append(token)
                    # Punctuation and keys that the schema dictates need no pass of the model each.
                    forced = matcher.compute_ff_tokens() if matcher and matcher.consume_token(token) else []
                    if matcher and matcher.consume_tokens(forced):
                        written += forced
                    unread = [token, *forced]
                if token in self._ends or (matcher and matcher.is_stopped()):
                    finish = "stop"
                    break
        self._conversations.append(conversation)
        message = {"role": "assistant", "content": self._tokenizer.decode(written)}
        usage = {"prompt_tokens": len(prompt), "completion_tokens": len(written)}
        return {
            "choices": [{"index": 0, "finish_reason": finish, "message": message}],
            "usage": {**usage, "prompt_tokens_details": {"cached_tokens": cached}},
        }

    def _encode(self, request: Json) -> list[int]:
        options = request.get("chat_template_kwargs", {})
        try:
            text = self._tokenizer.apply_chat_template(
                request["messages"], add_generation_prompt=True, tokenize=False, **options
            )
        except (TemplateError, TypeError) as error:
            raise ValueError(f"the model's chat template refuses these messages: {error}") from None
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def _matcher(self, response_format: Json | None) -> Any:
        if not response_format:
            return None
        schema = json.dumps({**response_format["json_schema"]["schema"], "x-guidance": _JSON_STYLE})
        matcher = llguidance.LLMatcher(self._vocabulary, llguidance.grammar_from("json_schema", schema), log_level=0)
        if matcher.is_error():
            raise ValueError(f"response_format is not supported: {matcher.get_error()}")
        return matcher

    def _take_conversation(self, prompt: list[int]) -> _Conversation:
        """The kept conversation that this prompt continues, cut back to what they share, else a new one."""
        shared = [Prefix.similarity(kept.tokens, prompt[:-1]) for kept in self._conversations]
        best = max(range(len(shared)), key=shared.__getitem__, default=None)
        # Another episode's conversation shares its opening, and is worth more to that episode.
        if best is not None and shared[best] > 0.75 * len(self._conversations[best].tokens):
            conversation = self._conversations.pop(best)
            surplus = len(conversation.tokens) - shared[best]
            try:
                if surplus:
                    conversation.cache.crop(-surplus)
                return _Conversation(prompt[: shared[best]], conversation.cache)
            except (RuntimeError, ValueError):  # A sliding-window cache cannot go back.
                pass
        del self._conversations[: max(len(self._conversations) - self._most_conversations + 1, 0)]
        return _Conversation([], DynamicCache(config=self._model.config))

    def _read(self, conversation: _Conversation, tokens: list[int]) -> Any:
        """The logits that follow these tokens."""
        for start in range(0, len(tokens), _TOKENS_AT_ONCE):
            batch = torch.tensor([tokens[start : start + _TOKENS_AT_ONCE]], device=self._device)
            output = self._model(batch, use_cache=True, logits_to_keep=1, **{self._cache_name: conversation.cache})
        conversation.tokens += tokens
        return output.logits[0, -1].float().cpu()


def _choose(logits: Any, matcher: Any, temperature: float, chance: Any) -> int:
    if matcher:
        bits = np.frombuffer(matcher.compute_bitmask(), np.uint8)
        allowed = np.unpackbits(bits, count=len(logits), bitorder="little").astype(bool)
        logits = logits.masked_fill(~torch.from_numpy(allowed), -torch.inf)
    if temperature <= 0:
        return int(logits.argmax())
    return int(torch.multinomial(torch.softmax(logits / temperature, -1), 1, generator=chance))
