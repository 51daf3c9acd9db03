"""Whether a text states something, as against denying it."""

import re
from functools import lru_cache

from clinsim.clinical.words import plain_words, stem

_CLAUSE = re.compile(r"[.;:\n]|\b(?:but|however|although)\b", re.IGNORECASE)
_DENIES_WHAT_FOLLOWS = frozenset(map(stem, ("no", "not", "without", "denies", "deny", "negative", "never", "nor")))
_DENIES_WHAT_PRECEDES = frozenset(map(stem, ("absent", "negative", "excluded", "resolved")))


@lru_cache(maxsize=16384)
def affirms(text: str, phrase: str) -> bool:
    """Whether `phrase` stands in `text` as whole words, in a clause that does not deny it."""
    wanted = tuple(map(stem, plain_words(phrase)))
    for clause in _clauses(text):
        for at in range(len(clause)):
            if clause[at] in _DENIES_WHAT_FOLLOWS:
                break
            following = clause[at + len(wanted) : at + len(wanted) + 2]
            if clause[at : at + len(wanted)] == wanted and not _DENIES_WHAT_PRECEDES.intersection(following):
                return True
    return False


@lru_cache(maxsize=512)
def _clauses(text: str) -> list[tuple[str, ...]]:
    return [tuple(map(stem, plain_words(clause))) for clause in _CLAUSE.split(text)]
