"""The catalogue that turns a free-text request into named things. It is the same for every case.

A synonym matches when all of its words are in the request, in any order, and the longest one wins.
A synonym written with a leading `=` is too vague for that, and must be the whole request.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from clinsim.clinical.words import Side, Wording, load_data, plain_words, side_of

Section = Literal["history", "exam", "tests", "treatments", "consults"]
Aside = Literal["withheld", "remark"]

_SEPARATOR = re.compile(r",(?!\d)|\n|\s[+/]\s|\b(?:and|plus|then|or)\b", re.IGNORECASE)
_PURPOSE = re.compile(
    r"\b(?:r/o|for|if|because|given|due to|to (?:rule|exclude|assess|evaluate|check|look|confirm|treat))\b",
    re.IGNORECASE,
)
_VEHICLE = re.compile(r"\b(?:in|instead of|rather than)\b", re.IGNORECASE)
_BEFORE_A_PROTOCOL = re.compile(r",(?=[^,;]*\bprotocol\b)", re.IGNORECASE)
_PARENTHESIS = re.compile(r"\(([^()]*)\)")
_REFUSAL = re.compile(
    r"^\W*(?:please |do |will )?(?:no|not|don.t|never|avoid|hold|stop|withhold|discontinue|d/c|cancel|defer)\b(?!-)"
    r"|\b(?:held|withheld|contraindicated)\b",
    re.IGNORECASE,
)
_GO_AHEAD = re.compile(
    r"^\W*(?:but |instead )?(?:give|start|use|order|get|switch|begin)\b|\binstead\W*$", re.IGNORECASE
)
_SIDED_KINDS = ("imaging", "procedure")
_SHORTEST_CORRECTED_WORD = 7
_SHORTEST_TRUNCATED_WORD = 5


@dataclass(frozen=True)
class Entry:
    name: str
    kind: str
    """For tests the department, and for treatments the drug class or `procedure`."""
    minutes: float
    dollars: float


@dataclass(frozen=True)
class Request:
    """One thing that was asked for. `entry` is None where the words were not understood."""

    asked: str
    entry: Entry | None
    side: Side | None = None
    aside: Aside | None = None
    """Words that ask for nothing: `withheld` as in "avoid heparin", or a `remark` beside an understood request."""

    @cached_property
    def name(self) -> str:
        """The catalogue's name, else the words as asked."""
        return self.entry.name if self.entry else " ".join(plain_words(self.asked))

    @cached_property
    def label(self) -> str:
        """The name with its side, which resolves to the same request again."""
        if self.entry is None:
            return self.asked
        return f"{self.side} {self.name}" if self.side else self.name


@dataclass(frozen=True)
class _Synonym:
    words: frozenset[str]
    name: str


class _Piece(NamedTuple):
    asked: str
    names: list[str]
    aside: Aside | None = None


class Catalogue:
    def __init__(self, source: dict[str, Any]) -> None:
        self._words = Wording(source.get("equivalents", {}))
        self._is_question = source.get("questions", False)
        self._has_vehicles = source.get("vehicles", False)
        self._fillers = self._word_set(source.get("fillers", ()))
        self._markers = self._word_set(source.get("markers", ()))
        self._shared = self._word_set(source.get("shared", ()))
        self.entries: dict[str, Entry] = {}
        self._members: dict[str, list[str]] = {}
        self._by_word: dict[str, list[_Synonym]] = defaultdict(list)
        self._exact: dict[frozenset[str], str] = {}
        self._without_fillers: dict[frozenset[str], str] = {}
        self._vocabulary: dict[str, set[str]] = defaultdict(set)
        self._spellings: dict[str, str] = {}
        for group in source["groups"]:
            for name, details in group["entries"].items():
                self._add(name, group, details if isinstance(details, dict) else {"also": details})
        self._known = sorted(set().union(*self._vocabulary.values()) | self._fillers | self._markers)
        joined = sorted((s for s in self._spellings if _SEPARATOR.search(s)), key=len, reverse=True)
        self._joined = re.compile("|".join(rf"\b{re.escape(s)}" for s in joined) or "$^", re.IGNORECASE)
        self.resolve = lru_cache(maxsize=16384)(self._resolve)

    def _add(self, name: str, group: dict[str, Any], details: dict[str, Any]) -> None:
        self._members[name] = details.get("includes", [name])
        if "includes" not in details:
            minutes, dollars = details.get("cost", group["cost"])
            self.entries[name] = Entry(name, group["kind"], minutes, dollars)
        for spelling in [name, *details.get("also", ())]:
            words = frozenset(self._words(spelling))
            if self._exact.setdefault(words, name) != name:
                raise ValueError(f"the catalogue gives {spelling!r} two meanings")
            if words - self._fillers:
                self._without_fillers.setdefault(words - self._fillers, name)
            self._vocabulary[name] |= words
            self._spellings[spelling.lstrip("=")] = name
            if not spelling.startswith("="):
                self._by_word[min(words)].append(_Synonym(words, name))

    def _word_set(self, phrases: Iterable[str]) -> frozenset[str]:
        return frozenset(word for phrase in phrases for word in self._words(phrase))

    def _resolve(self, text: str) -> tuple[Request, ...]:
        """Each thing that `text` asks for, once, in order. A bundle gives its members."""
        found: dict[tuple[str, Side | None], Request] = {}
        for asked, names, aside in self._understand(text):
            members: list[Entry | None] = [self.entries[member] for name in names for member in self._members[name]]
            for entry in members or [None]:
                is_sided = entry is not None and entry.kind in _SIDED_KINDS
                request = Request(asked, entry, side_of(asked) if is_sided else None, aside)
                found.setdefault((request.name, request.side), request)
        return tuple(found.values())

    def resolve_truncated(self, text: str) -> tuple[Request, ...]:
        """`resolve` for names that a database column has cut short, such as `Vancomyci 1000mg`."""
        return self.resolve(re.sub(r"[^\W\d_]+", lambda word: self._completed(word[0]), text))

    def suggest(self, text: str) -> list[str]:
        """Up to three names that an unclear request resembles."""
        near = process.extract(text.lower(), list(self._spellings), scorer=fuzz.token_sort_ratio, score_cutoff=65)
        return list(dict.fromkeys(self._spellings[spelling] for spelling, _, _ in near))[:3]

    def _understand(self, text: str) -> list[_Piece]:
        text = text.strip()
        plain = re.sub(r"\s&\s", " and ", text)
        is_refusal = not self._is_question and _REFUSAL.search(plain)
        if not is_refusal and (whole := self._as_whole(self._words(plain))):
            return [_Piece(text, [whole])]
        if self._is_question:
            return [_Piece(text, self._cover(self._corrected(plain)))]
        # A parenthesis explains or lists the parts of what stands before it, and counts only as a last resort.
        pieces = self._understand_clauses(_PARENTHESIS.sub(" ", plain))
        if not any(piece.names or piece.aside for piece in pieces):
            pieces = self._understand_clauses(_PARENTHESIS.sub(r" \1 ", plain))
        if not any(piece.names for piece in pieces):
            return [_Piece(text, [], next((piece.aside for piece in pieces if piece.aside), None))]
        if len(pieces) == 1:
            return [pieces[0]._replace(asked=text)]
        return [piece if piece.names or piece.aside else piece._replace(aside="remark") for piece in pieces]

    def _understand_clauses(self, text: str) -> list[_Piece]:
        text = self._joined.sub(lambda phrase: re.sub(r"\W+", "_", phrase[0]), text)
        text = _BEFORE_A_PROTOCOL.sub(" ", text)
        return [piece for clause in text.split(";") for piece in self._understand_list(clause)]

    def _understand_list(self, text: str) -> Iterator[_Piece]:
        purpose = _PURPOSE.search(text, 1)
        head, tail = (text[: purpose.start()], text[purpose.end() :]) if purpose else (text, "")
        pieces = [piece.replace("_", " ").strip() for piece in _SEPARATOR.split(head)]
        words = [self._corrected(self._without_vehicle(piece)) for piece in pieces]
        is_withheld, parts = False, set[str]()
        for at, piece in enumerate(pieces):
            is_last = at == len(pieces) - 1
            if not set(words[at]) - self._fillers and not (is_last and tail):
                continue
            # "Avoid heparin and enoxaparin" withholds both.
            is_withheld = bool(_REFUSAL.search(piece)) or (is_withheld and not _GO_AHEAD.search(piece))
            if is_withheld:
                yield _Piece(piece, [], "withheld")
                continue
            # The glucose of "LP with cell count and glucose" is no blood test.
            if parts and set(words[at]) <= parts | self._fillers and set(words[at]) - self._fillers:
                continue
            names = self._name_piece(words, at, self._corrected(tail) if is_last else ())
            if names:
                parts = self._vocabulary[names[0]] if "with" in words[at] else set()
            if names or any(word.isalpha() and word not in self._fillers for word in words[at]):
                yield _Piece(piece, names)

    def _name_piece(self, pieces: list[tuple[str, ...]], at: int, purpose: tuple[str, ...]) -> list[str]:
        words = pieces[at]
        names = self._cover(words)
        if purpose:
            # "CT chest for PE" is a scan of its own, but "lipase for liver pain" is still a lipase.
            wanted = set(words) - self._fillers
            sharper = next(self._candidates(words + purpose), None)
            if sharper and wanted <= self._vocabulary[sharper.name] and sharper.words - set(words):
                return [sharper.name] if sharper.words & wanted or not wanted else names
        if names or self._shared.intersection(words):
            return names
        # "CT head and neck" and "blood and urine cultures" name the method once.
        neighbours = [*reversed(pieces[:at]), *pieces[at + 1 :]]
        method = next((found for other in neighbours if (found := self._shared.intersection(other))), ())
        return self._cover((*words, *sorted(method))) if method else []

    def _cover(self, words: tuple[str, ...]) -> list[str]:
        """The entries that account for the words, in the order of their mention."""
        if whole := self._as_whole(words):
            return [whole]
        chosen: dict[str, int] = {}
        spent: set[str] = set()
        for synonym in self._candidates(words):
            fresh = synonym.words - spent - self._fillers
            overlaps = not self._is_question and (synonym.words & spent) - self._shared - self._fillers
            if fresh and not overlaps:
                chosen.setdefault(synonym.name, min(map(words.index, fresh)))
                spent |= synonym.words if self._is_question else self._vocabulary[synonym.name] & set(words)
        # A leftover marker changes the meaning: "stool sodium" is not a blood test.
        return [] if self._markers.intersection(words) - spent else sorted(chosen, key=chosen.__getitem__)

    def _candidates(self, words: tuple[str, ...]) -> Iterator[_Synonym]:
        def rank(synonym: _Synonym) -> tuple[int, int, int, str]:
            places = [words.index(word) for word in synonym.words]
            return -len(places), max(places) - min(places), min(places), synonym.name

        present = set(words)
        fitting = (s for word in present for s in self._by_word.get(word, ()) if s.words <= present)
        return iter(sorted(fitting, key=rank))

    def _as_whole(self, words: tuple[str, ...]) -> str | None:
        without_doses = frozenset(word for word in words if not word[0].isdigit()) - self._fillers
        if exact := self._exact.get(frozenset(words)):
            return exact
        # A filler may still tell two entries apart: "serum drug screen", "oral fluids".
        longest = next(self._candidates(words), None)
        if longest and longest.words >= without_doses:
            return longest.name
        return self._exact.get(without_doses) or self._without_fillers.get(without_doses)

    def _without_vehicle(self, piece: str) -> str:
        return _VEHICLE.split(piece)[0] if self._has_vehicles else piece

    def _corrected(self, text: str) -> tuple[str, ...]:
        """The words of `text`, with a one-letter slip in a long word mended where only one word fits."""

        def mend(word: str) -> str:
            if len(word) < _SHORTEST_CORRECTED_WORD or self._is_question:
                return word
            near = process.extract(word, self._known, scorer=OSA.distance, score_cutoff=1)
            fits = [known for known, _, _ in near if known[:2] == word[:2]]
            return fits[0] if len(fits) == 1 else word

        return tuple(map(mend, self._words(text)))

    def _completed(self, word: str) -> str:
        words = self._words(word)
        if len(word) < _SHORTEST_TRUNCATED_WORD or len(words) != 1 or words[0] in self._known:
            return word
        spelled = {whole for spelling in self._spellings for whole in plain_words(spelling)}
        endings = [whole for whole in spelled if whole.startswith(word.lower())]
        return endings[0] if len(endings) == 1 else word


@cache
def catalogue(section: Section) -> Catalogue:
    return Catalogue(load_data(section))
