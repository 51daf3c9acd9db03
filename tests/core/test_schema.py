import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clinsim import Action
from clinsim.core.schema import MisfitError, to_action
from clinsim.environments.er.actions import MOVES, schema_of
from clinsim.llm.parsing import parse_reply

TRIAGE, TREATMENT = schema_of(("triage",)), schema_of(("give", "plan"))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["triage", "give", "\ud800", ""]),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["action", "type", "acuity", "thought", "drugs"]), inner)
    ),
    max_leaves=8,
)


@pytest.mark.parametrize(
    "decision",
    [
        Action("triage", acuity=2),
        Action("triage", acuity=np.int64(2)),
        {"type": "triage", "acuity": 2},
        {"type": "triage", "acuity": 2.0},
        {"action": {"type": "triage", "acuity": 2}},
        {"thought": "", "action": {"type": "triage", "acuity": 2}},
    ],
)
def test_every_form_of_a_decision_gives_one_action(decision):
    assert json.dumps(to_action(decision, TRIAGE).to_dict()) == json.dumps(Action("triage", acuity=2).to_dict())


def test_nullable_arguments_may_be_left_out():
    (drug,) = to_action(Action("give", drugs=[{"name": "aspirin"}]), TREATMENT).args["drugs"]
    assert drug == {"name": "aspirin", "dose": None, "unit": None, "route": None}


@pytest.mark.parametrize(
    ("decision", "message"),
    [
        (None, "expected an Action or a JSON object, not None"),
        ({"type": "plan", "plan": "x"}, "must be one of triage now, but it is 'plan'"),
        ({"type": "triage", "acuity": 6}, r"action.acuity: 6 is not one of"),
        ({"type": "triage", "acuity": True}, r"action.acuity: True is not"),
        ({"type": "triage", "acuity": 2, "why": ""}, "'why' was unexpected"),
        (Action("triage", acuity=float("nan")), "is not JSON"),
        (Action("triage", acuity=2, notes={1, 2}), "notes is not JSON"),
    ],
)
def test_a_misfit_says_where_and_why(decision, message):
    with pytest.raises(MisfitError, match=message):
        to_action(decision, TRIAGE)


def test_a_nullable_misfit_says_what_was_wanted():
    with pytest.raises(MisfitError, match=r"action.drugs\[0\].dose: '1' is not of type 'number'"):
        to_action(Action("give", drugs=[{"name": "aspirin", "dose": "1"}]), TREATMENT)


def test_a_string_schema_means_free_text():
    assert to_action("Less Urgent", {"type": "string"}) == Action("text", text="Less Urgent")


def test_schemas_are_strict_and_bounded():
    def check(schema):
        for branch in schema.get("anyOf", ()):
            check(branch)
        if schema.get("type") == "object":
            assert schema["additionalProperties"] is False and schema["required"] == list(schema["properties"])
            list(map(check, schema["properties"].values()))
        elif schema.get("type") == "array":
            assert schema["maxItems"]
            check(schema["items"])
        elif schema.get("type") == "string":
            assert "enum" in schema or schema["maxLength"]

    whole = schema_of(tuple(MOVES))
    assert whole["type"] == "object"
    check(whole)


@given(JSON)
def test_any_value_is_an_action_or_a_misfit(value):
    try:
        assert to_action(value, TRIAGE).args["acuity"] in range(1, 6)
    except MisfitError as error:
        assert str(error)


@given(st.text(max_size=60), st.text(max_size=60), st.text(max_size=30), st.integers(1, 5))
def test_json_is_found_in_any_prose(before, after, thought, acuity):
    answer = {"thought": thought, "action": {"type": "triage", "acuity": acuity}}
    assert parse_reply(f"{before}\n```json\n{json.dumps(answer)}\n```\n{after}", TRIAGE) == answer


def test_a_draft_is_never_taken_for_the_answer():
    draft = '{"type": "triage", "acuity": 3}'
    assert parse_reply(f'{draft} No: {{"type": "triage", "acuity": 1}} [1]', TRIAGE)["action"]["acuity"] == 1
    with pytest.raises(MisfitError):
        parse_reply(f'{draft} No: {{"type": "triage", "acuity": 0}}', TRIAGE)
