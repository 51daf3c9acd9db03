import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer
from scipy import stats
from sklearn.metrics import cohen_kappa_score

from clinsim.scoring.intervals import estimate
from clinsim.scoring.kappa import kappa_terms, quadratic_kappa
from clinsim.scoring.rouge import rouge_l

PATIENTS = st.lists(st.lists(st.sampled_from([0, 0.5, 1]), min_size=1, max_size=6), min_size=2, max_size=30)
WORDS = st.lists(st.sampled_from(["pain", "Pains", "chest", "67-year-old", "running", "runs", "naïve", "β", "a", "!"]))


def interval(patients, bounds=(0, 1)):
    sizes = np.array([len(cases) for cases in patients], dtype=float)
    return estimate(np.array([[sum(cases)] for cases in patients], dtype=float), sizes, sizes, bounds)


@given(PATIENTS)
def test_korn_graubard_as_it_is_defined(patients):
    flat = [score for cases in patients for score in cases]
    p, count = np.mean(flat), len(patients)
    left_out = [np.mean([s for other in patients[:at] + patients[at + 1 :] for s in other]) for at in range(count)]
    v = (count - 1) / count * sum((mean - np.mean(left_out)) ** 2 for mean in left_out)
    t = stats.t.ppf(0.975, len(flat) ** 2 / sum(len(cases) ** 2 for cases in patients) - 1)
    n = (p * (1 - p) / v if v > 1e-15 else len(flat)) * (1.96 / t) ** 2
    low = stats.beta.ppf(0.025, p * n, n - p * n + 1) if p > 0 else 0
    high = stats.beta.ppf(0.975, p * n + 1, n - p * n) if p < 1 else 1
    found = interval(patients)
    assert (found.value, found.low, found.high) == pytest.approx((p, low, high), abs=1e-5)
    assert found.low <= found.value <= found.high and found.low < found.high


def test_independent_cases_come_close_to_clopper_pearson():
    found, exact = interval([[1]] * 300 + [[0]] * 200), stats.binomtest(300, 500).proportion_ci()
    assert (found.low, found.high) == pytest.approx((exact.low, exact.high), abs=0.001)


def test_clustering_widens_the_interval_and_one_patient_says_nothing():
    apart, together = interval([[1]] * 20 + [[0]] * 20), interval([[1] * 10] * 2 + [[0] * 10] * 2)
    assert together.high - together.low > 2 * (apart.high - apart.low)
    assert (interval([[1, 1, 0]]).low, interval([[1, 1, 0]]).high) == (0, 1)
    assert interval([[30, 40]], bounds=None).low is None


def test_an_unbounded_mean_gets_a_t_interval():
    amounts = [120, 80, 95, 140, 101]
    found = interval([[amount] for amount in amounts], bounds=None)
    assert (found.low, found.high) == pytest.approx(stats.t.interval(0.95, 4, np.mean(amounts), stats.sem(amounts)))


@given(st.lists(st.tuples(st.integers(1, 5), st.integers(1, 5)), min_size=1))
def test_kappa_agrees_with_scikit_learn(pairs):
    assume(len({level for pair in pairs for level in pair}) > 1)
    expected = cohen_kappa_score(*zip(*pairs, strict=True), labels=[1, 2, 3, 4, 5], weights="quadratic")
    assert quadratic_kappa(np.mean([kappa_terms(*pair) for pair in pairs], axis=0)) == pytest.approx(expected, abs=1e-9)


@given(WORDS, WORDS)
def test_rouge_l_equals_rouge_score(one, other):
    answer, reference = " ".join(one), " ".join(other)
    expected = RougeScorer(["rougeL"], use_stemmer=True).score(reference, answer)["rougeL"].fmeasure
    assert rouge_l(answer, reference) == pytest.approx(expected)


def test_rouge_l_reads_other_scripts():
    assert rouge_l("胸痛で受診", "胸痛で受診") == rouge_l("боль в груди", "боль в груди") == 1
    assert rouge_l("発熱 3 日", "嘔吐 3 回") == 0.25
