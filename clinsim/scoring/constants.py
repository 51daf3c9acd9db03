"""Searches for the one answer that scores best when it is given to every case."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from clinsim.scoring.metric import Merit

_MOST_CANDIDATES = 25

Search = Callable[[Sequence[Any], Merit], Any]
Candidates = Callable[[Any], Iterable[Hashable]]


def best_of(*labels: Any) -> Search:
    return lambda _, merit: max(labels, key=merit)


def best_common(candidates: Candidates, group: Callable[[Any], Hashable] = lambda candidate: candidate) -> Search:
    """The best among the commonest answers that the references accept, one from each group."""
    return lambda references, merit: max(_commonest(references, candidates, group), key=merit, default=None)


def best_list(candidates: Candidates, longest: int = _MOST_CANDIDATES) -> Search:
    """A list grown greedily from the commonest items."""

    def search(references: Sequence[Any], merit: Merit) -> list[Any]:
        remaining = _commonest(references, candidates, lambda candidate: candidate)
        chosen: list[Any] = []
        best: tuple[float, list[Any]] = (merit(chosen), chosen)
        while remaining and len(chosen) < longest and len(chosen) <= len(best[1]) + 1:
            gains = [merit([*chosen, item]) for item in remaining]
            chosen = [*chosen, remaining.pop(gains.index(max(gains)))]
            if max(gains) > best[0]:
                best = (max(gains), chosen)
        return best[1]

    return search


def _commonest(references: Sequence[Any], candidates: Candidates, group: Callable[[Any], Hashable]) -> list[Any]:
    counts: Counter[Hashable] = Counter()
    example: dict[Hashable, Any] = {}
    for reference in references:
        accepted = list(candidates(reference))
        counts.update(list(dict.fromkeys(map(group, accepted))))
        for candidate in accepted:
            example.setdefault(group(candidate), candidate)
    return [example[key] for key, _ in counts.most_common(_MOST_CANDIDATES)]
