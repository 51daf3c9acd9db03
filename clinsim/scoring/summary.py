"""Pools episodes' grades into metrics, each with its interval and its trivial baselines."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel

from clinsim.scoring.intervals import estimate
from clinsim.scoring.metric import Judgement, Metric, Question, Scorer

_MOST_REFERENCES_SEARCHED = 400


class Constant(BaseModel):
    answer: str
    value: float


class MetricSummary(BaseModel):
    value: float
    low: float | None
    high: float | None
    """The 95% interval. None where one patient gives an unbounded mean no interval."""
    n: int
    """Cases. Repeats of a case count once."""
    patients: int
    better: Literal["higher", "lower", "neither"]
    constant: Constant | None = None
    baselines: dict[str, float] = {}


class _Cluster:
    __slots__ = ("cases", "episodes", "last_case", "sums")

    def __init__(self, terms: int) -> None:
        self.sums, self.episodes, self.cases, self.last_case = [0.0] * terms, 0, 0, ""


class Summary:
    """Takes episodes in the order of their numbers, so a case's repeats come together."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._clusters: dict[str, dict[str, _Cluster]] = defaultdict(dict)
        self._references: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, case_id: str, cluster_id: str, judgement: Judgement) -> None:
        for name, grade in judgement.scores.items():
            terms = grade if isinstance(grade, list) else [grade]
            cluster = self._clusters[name].setdefault(cluster_id, _Cluster(len(terms)))
            cluster.sums = [total + term for total, term in zip(cluster.sums, terms, strict=True)]
            cluster.episodes += 1
            cluster.cases += cluster.last_case != case_id
            cluster.last_case = case_id
        for name, reference in judgement.references.items():
            self._references[name][json.dumps(reference)] += 1

    def metrics(self, *, with_baselines: bool = True) -> dict[str, MetricSummary]:
        """Each metric that some case has truth for, and that is defined on these episodes."""
        summaries = {}
        for question in self._scorer.questions:
            references = [(json.loads(text), n) for text, n in self._references[question.name].items()]
            constants: dict[str, Any] = {}
            for metric in question.metrics:
                if summary := self._summarize(metric):
                    if with_baselines:
                        _add_baselines(summary, question, metric, references, constants)
                    summaries[metric.name] = summary
        return summaries

    def _summarize(self, metric: Metric) -> MetricSummary | None:
        clusters = list(self._clusters[metric.name].values())
        if not clusters:
            return None
        sums = np.array([cluster.sums for cluster in clusters], dtype=float)
        episodes, cases = np.array([(cluster.episodes, cluster.cases) for cluster in clusters], dtype=float).T
        found = estimate(sums, episodes, cases, metric.bounds, metric.pool)
        if found is None:
            return None
        return MetricSummary(**vars(found), n=int(cases.sum()), patients=len(clusters), better=metric.better)


Weighted = list[tuple[Any, int]]


def _add_baselines(
    summary: MetricSummary,
    question: Question,
    metric: Metric,
    references: Weighted,
    constants: dict[str, Any],
) -> None:
    if isinstance(metric.best_constant, str):
        constants[metric.name] = constants.get(metric.best_constant)
    elif metric.best_constant:
        scored = [(reference, n) for reference, n in references if metric.grade(None, reference) is not None]
        sample = scored
        if len(scored) > _MOST_REFERENCES_SEARCHED:
            sample = random.Random(0).sample(scored, _MOST_REFERENCES_SEARCHED)
        sign = -1 if metric.better == "lower" else 1

        def merit(answer: Any) -> float:
            return sign * (_value(metric, sample, lambda _: answer) or 0)

        every = [reference for reference, n in scored for _ in range(n)]
        constants[metric.name] = metric.best_constant(every, merit)
    constant = constants.get(metric.name)
    if constant is not None and (value := _value(metric, references, lambda _: constant)) is not None:
        summary.constant = Constant(answer=question.describe(constant), value=value)
    for name, answer_for in question.baselines.items():
        if (value := _value(metric, references, answer_for)) is not None:
            summary.baselines[name] = value


def _value(metric: Metric, references: Weighted, answer_for: Callable[[Any], Any]) -> float | None:
    graded = [(metric.grade(answer_for(reference), reference), n) for reference, n in references]
    grades, weights = (
        [grade for grade, _ in graded if grade is not None],
        [n for g, n in graded if g is not None],
    )
    if not grades:
        return None
    means = np.average(np.array(grades, dtype=float), axis=0, weights=weights)
    value = float(metric.pool(means) if metric.pool else means)
    return None if np.isnan(value) else value
