"""`random`: a legal action by chance, for any task."""

import random
from collections.abc import Callable, Sequence
from typing import Any

from clinsim.clinical import codes
from clinsim.clinical.catalogue import Section, catalogue
from clinsim.clinical.conditions import all_conditions
from clinsim.core.turn import Decision, Json, Turn

_LONGEST_LIST = 5


def _entries(section: Section) -> Callable[[], Sequence[str]]:
    return lambda: list(catalogue(section).entries)


def _diagnoses() -> Sequence[str]:
    return [condition.name for condition in all_conditions()]


# Real names make this a chance baseline. Gibberish would score zero on every free-text metric.
_VOCABULARIES: dict[tuple[str, ...], Callable[[], Sequence[str]]] = {
    ("ids",): lambda: ["R1", "R2", "R3"],
    ("questions",): _entries("history"),
    ("systems",): _entries("exam"),
    ("tests",): _entries("tests"),
    ("drugs", "name"): _entries("treatments"),
    ("drugs", "unit"): lambda: ["mg", "g", "mL"],
    ("procedures",): _entries("treatments"),
    ("services",): _entries("consults"),
    ("differential", "diagnosis"): _diagnoses,
    ("working_diagnosis",): _diagnoses,
    ("name",): _diagnoses,
    ("code",): lambda: [codes.dotted(condition.codes[0]) for condition in all_conditions()],
}


async def chance(turn: Turn) -> Decision:
    """A legal action drawn at random from the turn's schema and seed."""
    draw = random.Random(turn.seed)
    words = turn.text.split() or ["nothing"]

    def instance(schema: Json, path: tuple[str, ...]) -> Any:
        if "anyOf" in schema:
            return instance(draw.choice(schema["anyOf"]), path)
        if "enum" in schema:
            return draw.choice(schema["enum"])
        match schema.get("type"):
            case "object":
                return {name: instance(part, (*path, name)) for name, part in schema["properties"].items()}
            case "array":
                fewest = schema.get("minItems", 0)
                count = draw.randint(fewest, max(fewest, min(schema.get("maxItems", _LONGEST_LIST), _LONGEST_LIST)))
                return [instance(schema["items"], path) for _ in range(count)]
            case "integer" | "number":
                return draw.randint(schema.get("minimum", 0), schema.get("maximum", 1000))
            case "boolean":
                return draw.random() < 0.5
            case "string" if path != ("thought",):
                vocabulary = _VOCABULARIES.get(path[1:])
                text = draw.choice(vocabulary()) if vocabulary else " ".join(draw.choices(words, k=8))
                return text[: schema.get("maxLength")]
        return "" if path == ("thought",) else None

    decision: Decision = instance(turn.schema, ())
    return decision
