"""A replay as text, of a stored run or of one in progress."""

import time
from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from clinsim.runs.jsonl import DamagedRunError
from clinsim.views import story
from clinsim.views.console import Heading, counted, safe, show
from clinsim.views.replay import telling
from clinsim.views.replay.comparison import Comparison
from clinsim.views.replay.library import Library, Reading

SECONDS_BETWEEN_LOOKS = 0.25


class Teller:
    def __init__(self, console: Console, library: Library, other: Library | None, *, follow: bool) -> None:
        self._console, self._library, self._other, self._follow = console, library, other, follow
        self._damage: list[str] = []
        self._unpaired = 0

    def tell(self, case_id: str | None) -> None:
        """Damage is named in its place, and raised once all the rest is told."""
        library = self._library
        numbers = self._as_they_begin(case_id) if self._follow else library.numbers_of(case_id)
        for remark in library.cautions():
            show(self._console, safe(remark, "dim"))
        number = None
        for number in numbers:
            try:
                self._compare(number, self._other) if self._other else self._narrate(number)
            except DamagedRunError as error:
                self._damage.append(str(error))
                case = library.roster.case_of(number)
                name = story.heading(*case) if case else Heading(f"Episode {number}", "═")
                show(self._console, name, safe(error, "red"), Text())
        if number is None:
            show(self._console, Text("No episode has begun."))
        if self._other and self._unpaired:
            left_out = f"Left out: {counted(self._unpaired, 'episode')} of cases that {self._other.run.path} lacks."
            show(self._console, safe(left_out, "dim"))
        if self._damage:
            raise DamagedRunError(f"{counted(len(self._damage), 'episode')} could not be shown: {self._damage[0]}")

    def _narrate(self, number: int) -> None:
        library, told = self._library, None
        for reading in self._as_it_grows(number):
            episode = reading.episode
            if told is None:
                show(self._console, story.heading(episode.case_id, episode.repeat))
            for at in range(told or 0, len(episode.steps)):
                show(self._console, *telling.step_parts(library, reading, at))
            told = len(episode.steps)
        if not episode.finished:
            show(self._console, *telling.step_parts(library, reading, len(episode.steps)))
        if reading.has_ended:
            show(self._console, *(part for section in telling.why_sections(library, reading) for part in section))
        show(self._console, Text())

    def _compare(self, number: int, other: Library) -> None:
        *_, ours = self._as_it_grows(number)
        if self._follow:
            other.forget_cases()
        if (theirs := other.counterpart(ours.episode)) is None:
            self._unpaired += 1
            return
        comparison = Comparison((self._library, ours), (other, other.read(theirs)))
        heading = story.heading(ours.episode.case_id, ours.episode.repeat)
        show(self._console, heading, safe(f"They {comparison.summary}."), comparison.names())
        for at in range(len(comparison.pairs)):
            show(self._console, *comparison.pair_parts(at))
        show(self._console, *comparison.ending_parts(), Text())

    def _as_it_grows(self, number: int) -> Iterator[Reading]:
        library, shown = self._library, None
        while True:
            is_live = self._follow and library.roster.is_being_written()
            if (reading := library.read(number)) is not shown:
                yield (shown := reading)
            if reading.has_ended or not is_live:
                return
            time.sleep(SECONDS_BETWEEN_LOOKS)

    def _as_they_begin(self, case_id: str | None) -> Iterator[int]:
        """Episodes that are played side by side are told one after another."""
        roster, met, told = self._library.roster, set[int](), 0
        while True:
            is_live = roster.is_being_written()
            for number in roster.numbers():
                if number in met or ((case := roster.case_of(number)) is None and is_live):
                    continue
                met.add(number)
                if case_id is None or (case and case[0] == case_id):
                    told += 1
                    yield number
            if case_id is not None and told == self._library.manifest.repeats:
                return
            if not is_live:
                self._library.numbers_of(case_id)
                return
            time.sleep(SECONDS_BETWEEN_LOOKS)
