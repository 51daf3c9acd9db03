from pathlib import Path

import pytest

import clinsim
from clinsim import InputError
from tests.support.policies import values, write_cases

CLEAN = "case_id,acuity,disposition\n1,2,admit\n2,4,discharge\n"


def score(content, name="answers.csv", **settings):
    cases = write_cases(
        {"id": "1", "truth": {"acuity": 2, "disposition": "icu"}},
        {"id": "2", "truth": {"acuity": 4, "disposition": "discharge"}},
    )
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return clinsim.score(answers=name, cases=cases, **settings)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        f"Our triage study\n\n{CLEAN}\n,,\n",
        'Stay ID, ESI ,Disposition\n1.0,"2.0",Admitted\n2.0,Less Urgent, HOME\n',
        '{"case_id": 1, "acuity": 2, "disposition": "admit"}\n{"id": "2", "acuity": "4", "disposition": "discharge"}\n',
    ],
)
def test_answers_as_people_save_them(content):
    assert values(score(content)) == values(score(CLEAN))
    assert values(score(content))["triage.accuracy"] == 1


def test_an_empty_cell_is_wrong_and_counted():
    report = score(CLEAN.replace("1,2,", "1,,"))
    assert (report.episodes.failed, values(report)["triage.accuracy"]) == ({"missing": 1}, 0.5)


def test_an_unreadable_answer_is_wrong_counted_and_named():
    report = score(CLEAN.replace("admit", "not safe for discharge"))
    assert report.episodes.failed == {"invalid_action": 1}
    assert values(report)["disposition.unsafe_discharge.no_decision"] == 1
    assert "answers.csv, line 2: disposition 'not safe for discharge'" in report.notes[-1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"{CLEAN}3,1,icu\n", "line 4: no case in cases.jsonl has the id '3'"),
        (f"{CLEAN}2,1,icu\n", "line 4: a second row for the case '2'"),
        (f"{CLEAN},1,icu\n", "line 4: no case_id"),
        ("case_id,colour\n1,red\n", "holds no answers"),
        ("", "the file is empty"),
    ],
)
def test_rows_that_cannot_be_placed_are_refused(content, message):
    with pytest.raises(InputError, match=message):
        score(content)
