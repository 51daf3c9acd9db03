import json
from pathlib import Path

import pytest

from clinsim.cli import main
from tests.support.policies import write_cases
from tests.support.server import completion, prompt_tokens, refusal, schema_of

FAULTY = """\
from tests.support.policies import closing
asked = []

def policy(turn):
    if turn.stage == "triage":
        return {"type": "triage", "acuity": 1 if turn.data["vitals"]["systolic"] < 90 else 3}
    return {"type": "list_records"} if turn.stage == "review" else closing(turn)

def stateful(turn):
    asked.append(turn)
    return {"type": "triage", "acuity": 2 if len(asked) == 1 else 3} if turn.stage == "triage" else closing(turn)
"""


def test_check_says_what_is_wrong_and_where(capsys):
    Path("mine.py").write_text(FAULTY)
    assert main(["check", "mine.py:policy"]) == 1
    triage, review, assessment, *_ = capsys.readouterr().out.splitlines()
    assert triage.startswith("✗ triage") and "mine.py, line 6: TypeError" in triage and "nothing-recorded" in triage
    assert "must be one of summarize now" in review and "the spent budget" in review
    assert assessment.startswith("✓ assessment")
    assert main(["check", "mine.py:stateful"]) == 0
    assert "case er-001, step 1: asked again" in capsys.readouterr().out
    assert not Path("runs").exists()


@pytest.mark.parametrize("policy", ["panel", "guideline", "oracle"])
def test_check_passes_the_built_in_policies_with_a_stand_in_for_the_model(capsys, policy):
    assert main(["check", policy]) == 0
    said = capsys.readouterr().out
    assert said.count("✓") == 6 and ("stand-in" in said) == (policy == "panel") and "state" not in said


def doctor(server, capsys, script, *flags, status=0):
    server.script = script
    assert main(["doctor", *server.flags, *flags]) == status
    return capsys.readouterr().out


def test_doctor_on_a_strict_server_that_states_its_window(server, capsys):
    def script(request, _):
        if prompt_tokens(request) > 8192:
            return refusal(400, "This model's maximum context length is 8192 tokens.")
        if qz := schema_of(request)["properties"].get("qz"):
            return completion(request, json.dumps({"qz": qz["enum"][0]}))
        return completion(request, reasoning_content="Hmm.")

    cases = write_cases(*[{"chart": {"complaint": "MARKER"}}] * 40)
    said = doctor(server, capsys, script, "--cases", str(cases), "--repeats", "2")
    assert all(
        part in said for part in ("✓ schema", "8,192 tokens", "traces keep it", "80 episodes of 10 steps", "800 calls")
    )
    assert "MARKER" not in json.dumps(server.requests)


def test_doctor_on_a_lax_server_that_cuts_silently(server, capsys):
    def script(request, _):
        return completion(request, usage={"prompt_tokens": min(prompt_tokens(request), 2048), "completion_tokens": 9})

    said = doctor(server, capsys, script, status=1)
    assert "not enforced" in said and "the server read 2,048" in said and "no reasoning field" in said


def test_doctor_narrows_down_a_window_that_is_not_stated(server, capsys):
    said = doctor(server, capsys, lambda r, _: refusal(400, "input too long") if prompt_tokens(r) > 4096 else None)
    assert "between 4,000 and 5,000 tokens" in said
