"""Which episodes the list shows, and in what order."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from clinsim.core.errors import InputError
from clinsim.runs.roster import Entry
from clinsim.views.replay.library import Library

EVERYTHING, AS_PLAYED = "all", "as played"


class Selection:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.filter, self.order, self.is_reversed, self.words = EVERYTHING, AS_PLAYED, False, ""
        self.searched: dict[int, int] = {}
        """The steps that each episode had when it was searched."""
        self._hits: set[int] = set()

    def filters(self) -> dict[str, Callable[[Entry], bool]]:
        library = self._library
        filters: dict[str, Callable[[Entry], bool]] = {
            EVERYTHING: lambda entry: True,
            "failed": lambda entry: entry.failure is not None,
            "unfinished or damaged": lambda entry: entry.status not in ("completed", "failed"),
            "flagged or noted": lambda entry: bool(library.notes_on(entry)),
        }
        if not library.blind:
            filters |= {name: partial(library.is_among, name=name) for name in library.lens.filters}
            filters |= {f"wrong at {stage}": partial(self._is_wrong, stage=stage) for stage in library.stages}
        return filters

    def orders(self) -> dict[str, Callable[[Entry], Any]]:
        """Each puts the most telling first. An episode whose key is None goes last."""
        library = self._library
        orders: dict[str, Callable[[Entry], Any]] = {
            AS_PLAYED: lambda entry: entry.number,
            "case": lambda entry: (entry.case_id, entry.repeat),
            "most steps": lambda entry: -entry.steps,
            "most tokens": lambda entry: None if entry.tokens is None else -entry.tokens,
        }
        if not library.blind:
            orders["worst overall"] = self._overall
            orders |= {f"worst at {stage}": partial(library.stage_score, stage=stage) for stage in library.stages}
        return orders

    def found(self) -> list[Entry]:
        entries = self._library.roster.entries.values()
        if not self.words:
            return list(entries)
        words = self.words.casefold()
        return [entry for entry in entries if entry.number in self._hits or words in self._label(entry)]

    def entries(self) -> list[Entry]:
        """A filter or an order that tells of the truth lapses when it is hidden."""
        filters, orders = self.filters(), self.orders()
        self.filter = self.filter if self.filter in filters else EVERYTHING
        self.order = self.order if self.order in orders else AS_PLAYED
        keyed = [(orders[self.order](entry), entry) for entry in sorted(filter(filters[self.filter], self.found()))]
        ranked = sorted(
            (pair for pair in keyed if pair[0] is not None), key=lambda pair: pair[0], reverse=self.is_reversed
        )
        return [entry for _, entry in ranked] + [entry for key, entry in keyed if key is None]

    def look_for(self, words: str) -> None:
        self.words, self._hits, self.searched = words.strip(), set(), {}

    def search(self) -> Iterator[None]:
        """Read the traces that have not been searched, pausing after each."""
        for entry in list(self._library.roster.entries.values()):
            if self.words and self.searched.get(entry.number) != entry.steps:
                self.searched[entry.number] = entry.steps
                if self._mentions(entry.number):
                    self._hits.add(entry.number)
                yield

    def _label(self, entry: Entry) -> str:
        notes = (note.text for note in self._library.notes_on(entry))
        return "\n".join((entry.case_id, entry.failure or "", *notes)).casefold()

    def _mentions(self, number: int) -> bool:
        roster = self._library.roster
        try:
            episode = roster.episode(number) if roster.may_mention(number, self.words) else None
        except InputError:
            return False
        if episode is None:
            return False
        said: list[Any] = [] if self._library.blind else [episode.case.get("title"), episode.case.get("truth")]
        said += [[call.reasoning, call.text] for call in episode.calls]
        said += [[step.prompt.text, step.thought, step.action, step.result.text] for step in episode.steps]
        return any(self.words.casefold() in text.casefold() for text in _texts(said))

    def _is_wrong(self, entry: Entry, stage: str) -> bool:
        return 0 in self._library.grades(entry.scores, stage)

    def _overall(self, entry: Entry) -> float | None:
        known = [score for score in self._library.stage_scores(entry) if score is not None]
        return sum(known) / len(known) if known else None


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
