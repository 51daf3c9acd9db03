"""Whether two wordings name the same diagnosis. Names match whole, and never by a fuzzy ratio."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from clinsim.clinical import codes
from clinsim.clinical.words import Wording, load_data

_ASIDE = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_END_OF_LEAD = re.compile(
    r"\b(?:to|by|from|after|following|in|on(?! chronic)|with)\b|[,;:/]|\s[-\u2013\u2014]\s", re.IGNORECASE
)
_DEFINITE_CAUSE = re.compile(r"(?<!ly )(?<!ed )\b(?:due to|secondary to|caused by|from)\b", re.IGNORECASE)
_HEDGE = re.compile(
    r"\b(?:or|vs|versus|ruled out|excluded|unlikely|not|less likely|negative|resolved)\b", re.IGNORECASE
)
_AGENT = re.compile(r"\b(?:induced|associated|related)\b", re.IGNORECASE)
_MEASURE = re.compile(r"[ctls]\d\d?|\d*[cm]m|\d+")
_MOST_OPEN_WORDS = 4
_LONGEST_ABBREVIATION = 4
_ABSENT = frozenset({"without", "no"})


@dataclass(frozen=True)
class Condition:
    name: str
    codes: tuple[str, ...]
    """The usual code first, then the prefixes of every code that the name fairly describes."""


@dataclass(frozen=True)
class _Name:
    core: frozenset[str]
    """The words that say what it is."""
    qualifiers: frozenset[str]
    """Words that may be left out, but not contradicted: a side, `acute`, `type1`."""
    absent: frozenset[str]
    """The words after `without`."""


class _Vocabulary:
    def __init__(self) -> None:
        source = load_data("conditions")
        self._words = Wording(source["equivalents"])
        self._fillers = frozenset(word for filler in source["fillers"] for word in self._words(filler))
        self.opposites = [frozenset(self._words(" ".join(group))) for group in source["opposites"]]
        self._qualifiers = frozenset().union(*self.opposites)
        self.binding = frozenset(self._words(" ".join(source["binding"])))
        self.sites = [frozenset(self._words(" ".join(group))) for group in source["sites"]]
        self._details = frozenset(self._words(" ".join(source["details"]))).union(*self.sites)
        self._changers = frozenset(self._words(" ".join(source["changers"])))
        self._implied = {
            self._words(word)[0]: self._words(meant)[0] for meant, words in source["implied"].items() for word in words
        }
        self.conditions: dict[str, Condition] = {}
        self.spellings: dict[str, list[_Name]] = {}
        self.by_core: dict[frozenset[str], list[tuple[_Name, str]]] = defaultdict(list)
        self.by_prefix: dict[str, list[str]] = defaultdict(list)
        self.broader: dict[str, list[str]] = source["broader"]
        for name, (listed, *synonyms) in source["conditions"].items():
            self.conditions[name] = Condition(name, tuple(map(codes.undotted, listed.split())))
            self.spellings[name] = [self.parse(spelling) for spelling in (name, *synonyms)]
            for parsed in self.spellings[name]:
                self.by_core[parsed.core].append((parsed, name))
            for prefix in self.conditions[name].codes:
                self.by_prefix[prefix].append(name)

    def parse(self, text: str) -> _Name:
        present: set[str] = set()
        absent: set[str] = set()
        for clause in re.split(r"[,;]", text):
            into = present
            for word in self._words(clause):
                if word in _ABSENT or word == "with":
                    into = present if word == "with" else absent
                elif word not in self._fillers:
                    into.add(word)
        qualifiers = frozenset(present | {self._implied.get(word, word) for word in present}) & self._qualifiers
        return _Name(frozenset(present) - qualifiers, qualifiers, frozenset(absent))

    def conflict(self, one: _Name, other: _Name) -> bool:
        mine, theirs = one.core | one.qualifiers, other.core | other.qualifiers
        if any(mine & group and theirs & group and not mine & theirs & group for group in self.opposites + self.sites):
            return True
        return any(a.absent and a.absent <= b.core | b.qualifiers for a, b in ((one, other), (other, one)))

    def refines(self, answer: _Name, name: _Name, titled: frozenset[str]) -> bool:
        """Whether `answer` only adds detail to `name`, and names no other condition.

        `titled` holds the words of the recorded title, which are details too.
        """
        if not name.core < answer.core or answer.core in self.by_core:
            return False
        added = answer.core - name.core
        unknown = {word for word in added - self._details - titled if not _MEASURE.fullmatch(word)}
        if not unknown:
            return True
        own = {condition for _, condition in self.by_core.get(name.core, ())}
        # One more word can turn a one-word name into another disease, as in "portal hypertension".
        is_abbreviation = len(min(name.core)) <= _LONGEST_ABBREVIATION and any(" " in condition for condition in own)
        if not (len(name.core) > 1 or is_abbreviation) or len(unknown) > _MOST_OPEN_WORDS or unknown & self._changers:
            return False
        others = (self.by_core[core] for core in self.by_core if core <= answer.core and core & added)
        return all(condition in own for spelled in others for _, condition in spelled)

    def named(self, name: _Name) -> list[str]:
        """The conditions that a name spells, the one whose qualifiers fit best first."""
        fitting = [(s, c) for s, c in self.by_core.get(name.core, ()) if not self.conflict(s, name)]
        fitting.sort(key=lambda found: len(found[0].qualifiers ^ name.qualifiers))
        return [condition for _, condition in fitting]


@cache
def _vocabulary() -> _Vocabulary:
    return _Vocabulary()


def all_conditions() -> list[Condition]:
    return list(_vocabulary().conditions.values())


def find_condition(text: str) -> Condition | None:
    vocabulary = _vocabulary()
    names = (name for reading in _readings(text) for name in vocabulary.named(reading))
    return next((vocabulary.conditions[name] for name in names), None)


def names_match(answer: str, titles: Iterable[str], icd10: Iterable[str] = ()) -> bool:
    """Whether `answer` is one of the titles, or a catalogue synonym of a title or of a code.

    The first title is the recorded one: an answer that contradicts it never matches.
    """
    return _match(answer, tuple(titles), tuple(icd10))


@lru_cache(maxsize=65536)
def _match(answer: str, titles: tuple[str, ...], icd10: tuple[str, ...]) -> bool:
    recorded, accepted = _accepted(titles, icd10)
    vocabulary, readings = _vocabulary(), _readings(answer)
    return any(
        (reading.core == name.core or vocabulary.refines(reading, name, recorded.core))
        and not any(
            vocabulary.conflict(said, truth) for said in _as_said(reading, readings[0]) for truth in (name, recorded)
        )
        for reading in readings
        for name in accepted
    )


def _as_said(reading: _Name, whole: _Name) -> tuple[_Name, _Name]:
    """A side or a type may stand after the lead, as in `cellulitis, left`, and still has to be right."""
    trailing = whole.qualifiers & _vocabulary().binding
    return reading, _Name(frozenset(), trailing, whole.absent)


@lru_cache(maxsize=16384)
def _readings(answer: str) -> tuple[_Name, ...]:
    """The whole answer, then without its asides, then the diagnosis that it leads with.

    Only the lead counts, so that a list of diagnoses in one string gains nothing.
    """
    vocabulary = _vocabulary()
    bare = _ASIDE.sub(" ", answer)
    texts = [answer]
    if not _HEDGE.search(answer):
        # As in coding, a symptom gives way to its cause once that is stated as a fact.
        symptom, *cause = _DEFINITE_CAUSE.split(bare, maxsplit=1)
        lead = next(iter(vocabulary.named(vocabulary.parse(symptom))), None)
        if cause and lead and codes.is_symptom(vocabulary.conditions[lead].codes[0], 10) and _is_disease(cause[0]):
            return _readings(cause[0])
        texts += [bare, *(bare[: end.start()] for end in _END_OF_LEAD.finditer(bare))]
        texts += [
            text[agent.end() :]
            for text in texts[1:]
            if (agent := _AGENT.search(text)) and text[: agent.start()].count(" ") < 4
        ]
    readings = [vocabulary.parse(text) for text in texts]
    return tuple(readings) if readings[0].core else ()


def _is_disease(text: str) -> bool:
    condition = (
        None if re.search(r"\b(?:likely|probable|possible|suspected|presumed)\b", text, re.I) else find_condition(text)
    )
    return condition is not None


def accepted_conditions(titles: Iterable[str], icd10: Iterable[str] = ()) -> list[str]:
    """The catalogue's conditions whose names are right for a diagnosis with these titles and codes."""
    vocabulary = _vocabulary()
    titled = [vocabulary.named(name)[:1] for name in _title_names(titles)]
    coded = [c for code in icd10 for n in range(3, len(code) + 1) for c in vocabulary.by_prefix.get(code[:n], ())]
    # The recorded title, else its own code's description.
    if recorded := next((named[0] for named in titled[:4] if named), None):
        # One code can serve several conditions, and the title says which this is. A narrower answer is
        # right where the reference goes no further than the broad name, but a broader one is not.
        coded = [narrow for narrow, broad in vocabulary.broader.items() if recorded in broad]
    return list(dict.fromkeys([*(condition for named in titled for condition in named), *coded]))


def _title_names(titles: Iterable[str]) -> list[_Name]:
    return [_vocabulary().parse(text) for title in titles for text in (title, _ASIDE.sub(" ", title))]


@lru_cache(maxsize=16384)
def _accepted(titles: tuple[str, ...], icd10: tuple[str, ...]) -> tuple[_Name, list[_Name]]:
    """What an answer must not contradict, and the names that it may give."""
    vocabulary, names = _vocabulary(), _title_names(titles)
    synonyms = [name for c in accepted_conditions(titles, icd10) for name in vocabulary.spellings[c]]
    recorded = names[0]
    # A plain or abbreviated title may leave the side, the type or the site to its code.
    stated, coded = recorded.core | recorded.qualifiers, frozenset[str]().union(*(n.core | n.qualifiers for n in names))
    unstated = frozenset[str]().union(*(g for g in vocabulary.opposites + vocabulary.sites if not g & stated))
    recorded = replace(recorded, qualifiers=recorded.qualifiers | (coded & unstated))
    return recorded, [name for name in dict.fromkeys([*names, *synonyms]) if name.core]
