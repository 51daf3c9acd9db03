"""The names that suit an action's free-text argument, for drawing at random and for completion."""

from collections.abc import Callable, Sequence

from clinsim.clinical import codes
from clinsim.clinical.catalogue import Section, catalogue
from clinsim.clinical.conditions import all_conditions


def vocabulary(path: tuple[str, ...]) -> Sequence[str]:
    """`path` leads from an action to the argument, such as `("drugs", "name")`. Empty where none is known."""
    return _VOCABULARIES.get(path, tuple)()


def _entries(section: Section) -> Callable[[], Sequence[str]]:
    return lambda: list(catalogue(section).entries)


def _diagnoses() -> Sequence[str]:
    return [condition.name for condition in all_conditions()]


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
