"""Finds the JSON in a model's words."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from clinsim.core.schema import MisfitError, conform
from clinsim.core.turn import Json

_DECODER = json.JSONDecoder(strict=False)
_MOST_FALSE_STARTS = 200


def parse_reply(text: str, schema: Json) -> Any:
    """The last JSON value in `text` that fits the schema: a model that drafts gives its answer last."""
    found = list(islice(_json_values(text), 1000))
    if not found:
        raise MisfitError("the reply holds no complete JSON object" if text else "the reply is empty")
    # A later attempt that breaks the schema must not fall back on a draft before it.
    attempts = [value for value in found if _resembles(value, schema)] or found
    return conform(attempts[-1], schema)


def _resembles(value: Any, schema: Json) -> bool:
    if isinstance(value, dict):
        return bool(value.keys() & {*schema.get("properties", ()), "type"})
    return schema.get("type") != "object"


def _json_values(text: str) -> Iterator[Any]:
    try:
        yield _DECODER.decode(text)
        return
    except (ValueError, RecursionError):
        pass
    end = false_starts = 0
    for opening in re.finditer(r'\{\s*"|\[\s*["{\d]', text):
        if opening.start() >= end and false_starts < _MOST_FALSE_STARTS:
            try:
                value, end = _DECODER.raw_decode(text, opening.start())
                yield value
            except (ValueError, RecursionError):
                false_starts += 1
