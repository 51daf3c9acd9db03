"""Keeps keys out of what is stored and shown, and graph state away from LangSmith."""

import json
import os
from collections.abc import Iterable
from urllib.parse import quote

_TRACING_PREFIXES = ("LANGSMITH_", "LANGCHAIN_TRACING", "LANGCHAIN_HANDLER")
_SHORTEST_SECRET = 4
_SHORTEST_SECRET_IN_PROSE = 12


class Redactor:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        spellings = {
            spelling
            for secret in secrets
            for spelling in (
                secret,
                quote(secret, safe=""),
                json.dumps(secret)[1:-1],
                secret.replace("/", r"\/"),
            )
            if len(secret) >= _SHORTEST_SECRET
        }
        self._secrets = sorted(spellings, key=len, reverse=True)

    def __call__(self, text: str, *, is_prose: bool = False) -> str:
        """In prose, a placeholder key such as `none` or `test` is only a word."""
        for secret in self._secrets:
            if not is_prose or len(secret) >= _SHORTEST_SECRET_IN_PROSE:
                text = text.replace(secret, "[redacted]")
        return text


def switch_off_tracing() -> None:
    """Any one of several variables makes LangGraph post its state, and LangChain its prompts."""
    for name in [name for name in os.environ if name.upper().startswith(_TRACING_PREFIXES)]:
        del os.environ[name]
    import langsmith
    from langsmith.utils import get_env_var

    get_env_var.cache_clear()  # type: ignore[attr-defined]
    langsmith.configure(enabled=False)
