"""The real demo. The expected figures are counts made on its tables, independently of this reader."""

import shutil
from collections import Counter

import pytest

import clinsim
from tests.support.mimic import read, rewrite
from tests.support.policies import nosy

pytestmark = pytest.mark.xdist_group("mimic-demo")


@pytest.fixture(scope="module")
def demo(mimic_demo):
    return read(mimic_demo)


def test_labels_and_material(demo):
    cases, reading = demo
    assert len(cases) == 222 and len({case.patient_id for case in cases.values()}) == 64 and reading.is_open
    labels = Counter(case.truth.disposition for case in cases.values())
    assert labels == {"icu": 59, "observation": 15, "admit": 94, "transfer": 5, "discharge": 43, None: 6}
    assert cases["32952584"].truth.disposition == "icu"
    assert cases["30683757"].truth.dispensed == ("ceftriaxone", "ondansetron")
    assert sum(any(r.title == "Hospital admission" for r in case.chart.records) for case in cases.values()) == 173
    assert not any("___" in case.chart.model_dump_json() for case in cases.values())
    for kind in ("tests", "drugs"):
        assert reading.counts[f"reference {kind} not placed"] < 0.05 * reading.counts[f"reference {kind} placed"]


@pytest.mark.parametrize("policy", ["oracle", "random", "guideline"])
def test_every_stay_completes(mimic_demo, policy):
    report = clinsim.run(cases=mimic_demo, policy=policy).report()
    metrics = report.metrics
    assert report.episodes.model_dump() == {"total": 222, "completed": 222, "failed": {}}
    stages = ("triage.accuracy", "disposition.accuracy", "diagnosis.exact")
    assert [metrics[name].n for name in stages] == [207, 216, 221]
    assert [metrics[name].constant.value for name in stages] == pytest.approx([97 / 207, 94 / 216, 8 / 221])
    assert metrics["diagnosis.exact.symptom_truth"].n == 59
    assert {"treatment.f1", "assessment.differential_recall", "review.rouge_l"} <= set(report.not_scored)
    if policy == "oracle":
        assert {metric.value for metric in metrics.values() if metric.better == "higher"} == {1.0}


def test_editing_a_stays_labels_changes_none_of_its_turns(mimic_demo, demo, tmp_path):
    """Each patient's last stay is edited, since an earlier one is rightly in the later ones' records."""
    edited = shutil.copytree(mimic_demo, tmp_path / "edited", copy_function=shutil.copyfile)
    stays = []
    rewrite(edited / "ed/edstays.csv.gz", lambda row: stays.append(row) or row)
    last = {row["subject_id"]: row for row in sorted(stays, key=lambda row: row["intime"])}
    ids, admissions = {row["stay_id"] for row in last.values()}, {row["hadm_id"] for row in last.values()}

    def stay(row):
        outcome = (
            {"disposition": "HOME", "hadm_id": ""} if row["hadm_id"] else {"disposition": "ADMITTED", "hadm_id": "7"}
        )
        return row | outcome if row["stay_id"] in ids else row

    wrong = {"icd_code": "A000", "icd_version": "10"}
    rewrite(edited / "ed/edstays.csv.gz", stay)
    rewrite(edited / "ed/triage.csv.gz", lambda row: row | {"acuity": "5"} if row["stay_id"] in ids else row)
    rewrite(
        edited / "ed/diagnosis.csv.gz", lambda r: r | wrong | {"icd_title": "Cholera"} if r["stay_id"] in ids else r
    )
    rewrite(edited / "hosp/diagnoses_icd.csv.gz", lambda row: row | wrong if row["hadm_id"] in admissions else row)

    runs = [clinsim.run(cases=folder, case_ids=sorted(ids), policy=nosy) for folder in (mimic_demo, edited)]
    pairs = list(zip(*(run.episodes() for run in runs), strict=True))
    assert len(pairs) == 64 and runs[1].manifest.cases.restricted
    for before, after in pairs:
        assert before.case["truth"] != after.case["truth"]
        assert before.case["chart"] == after.case["chart"]
        assert [before.shown(step.number) for step in before.steps] == [after.shown(s.number) for s in after.steps]
