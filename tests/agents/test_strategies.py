import asyncio
import json
from itertools import pairwise
from pathlib import Path

import pytest

import clinsim
from clinsim import Action, InputError, RunStoppedError, Turn
from clinsim.agents.loading import load_policy
from clinsim.agents.strategies.vote import elect
from clinsim.core.schema import to_action
from clinsim.environments.er.actions import schema_of as schema_for
from tests.support.server import STEPS, completion, refusal, schema_of

STRATEGIES = ("llm", "step-back", "reflect", "vote", "panel")


def helpful(request, number, objects=False):
    fields = (schema_of(request) or {}).get("properties", {})
    if "principles" in fields:
        return completion(request, json.dumps({"principles": ["Assume the worst first."]}))
    if "objects" in fields:
        return completion(request, json.dumps({"comment": "Think again.", "objects": objects}))
    return None


def triage(request, level):
    return completion(request, json.dumps({"thought": "", "action": {"type": "triage", "acuity": level}}))


def at_triage(request):
    return "acuity" in json.dumps(schema_of(request))


def calls_by_role(run):
    return {role: usage.calls for role, usage in run.report().usage_by_role.items()}


def test_step_back_asks_once_a_stage_without_a_patient_even_across_a_resume(server):
    server.script = lambda request, number: refusal(401, "no") if number == 20 else helpful(request, number)
    settings = {"policy": "step-back", "limit": 3, "out": "run", "concurrency": 1, **server.settings}
    with pytest.raises(RunStoppedError):
        clinsim.run(**settings)
    run = clinsim.run(**settings | {"concurrency": 3})
    general = [request for request in server.requests if "principles" in schema_of(request)["properties"]]
    assert len(general) == 6 == calls_by_role(run)["step-back"] and "Complaint" not in json.dumps(general)
    assert run.report().episodes.completed == 3 and run.report().usage.calls == len(server.requests)
    acting = [call.messages for call in run.episode("er-003").calls if not call.role]
    assert json.dumps(acting[-1]).count("Assume the worst first.") == 6
    assert all(later[: len(earlier)] == earlier for earlier, later in pairwise(acting))


def test_reflect_keeps_the_second_answer(server):
    server.script = lambda request, _: triage(request, len(request["messages"])) if at_triage(request) else None
    run = clinsim.run(policy="reflect", limit=1, **server.settings)
    assert next(run.rows()).answers["acuity"] == 4
    assert calls_by_role(run)["draft"] == calls_by_role(run)["reflection"] == run.report().steps


def test_vote_takes_the_majority_and_leaves_out_a_spoilt_ballot(server):
    def script(request, number):
        if at_triage(request):
            return completion(request, "", "length") if number == 1 else triage(request, [1, 3, 3, 5][number - 2])
        return None

    server.script = script
    run = clinsim.run(policy="vote", limit=1, **server.settings)
    assert next(run.rows()).answers["acuity"] == 3 and calls_by_role(run) == {"voter": 5 * STEPS}
    assert len({request["seed"] for request in server.requests[:5]}) == 5 and server.requests[0]["temperature"] == 0.7


def test_free_text_is_voted_by_its_words():
    names = [("Migraine", "G43.909"), ("Acute appendicitis", "K35.80"), ("appendicitis", "K35.80")]
    ballots = [Action("diagnose", name=name, code=code) for name, code in names]
    assert elect(ballots, schema_for(("diagnose",))).args["code"] == "K35.80"


@pytest.mark.parametrize("objects", [False, True])
def test_the_panel_revises_only_on_an_objection(server, objects):
    server.script = lambda request, number: helpful(request, number, objects)
    run = clinsim.run(policy="panel", policy_args={"critic_model": "critic"}, limit=1, **server.settings)
    steps = run.report().steps
    assert calls_by_role(run) == {"proposer": steps * (1 + objects), "sceptic": steps, "steward": steps}
    assert sum(request["model"] == "critic" for request in server.requests) == 2 * steps
    assert (
        any("The sceptic: Think again." in request["messages"][-1]["content"] for request in server.requests) is objects
    )


def test_a_step_of_several_calls_resumes_in_its_middle(server):
    server.script = lambda _, number: refusal(401, "no") if number == 4 else None
    settings = {"policy": "reflect", "limit": 1, "out": "run", **server.settings}
    with pytest.raises(RunStoppedError):
        clinsim.run(**settings)
    steps = clinsim.run(**settings).report().steps
    assert server.requests[4] == server.requests[3] and len(server.requests) == 2 * steps + 1


@pytest.mark.parametrize("name", [*STRATEGIES, "random"])
def test_strategies_serve_a_task_with_free_text(name):
    class Model:
        async def ask(self, messages, schema, **_):
            canned = {"principles": ["Be brief."], "comment": "", "objects": False}
            return clinsim.Reply("An answer.", "", canned if schema["type"] == "object" else "An answer.")

    turn = Turn("other", "answer", "Answer.", "A question?", {}, (), {"type": "string"}, 0, Model())
    decision = to_action(asyncio.run(load_policy(name, {}).act(turn)), turn.schema)
    assert decision.args["text"] == "An answer." or (name == "random" and decision.args["text"])


def test_prompts_are_overridden_by_name_and_pinned_to_the_run(server):
    Path("prompts").mkdir()
    Path("prompts/system.jinja").write_text("You work on {{ turn.task }}.")
    settings = {"prompts": "prompts", "limit": 1, "out": "run", **server.settings}
    clinsim.run(**settings)
    assert server.requests[0]["messages"][0]["content"] == "You work on er."
    for text, message in [("Changed.", "code or prompts"), ("\n{% if %}", "system.jinja, line 2")]:
        Path("prompts/system.jinja").write_text(text)
        with pytest.raises(InputError, match=message):
            clinsim.run(**settings)
    Path("prompts/system.jinja").write_text("{{ nonesuch }}")
    with pytest.raises(InputError, match=r"system.jinja: 'nonesuch' is undefined"):
        clinsim.run(**settings | {"out": "other"})
    Path("prompts/system.jinja").rename("prompts/sytem.jinja")
    with pytest.raises(InputError, match=r"sytem.jinja: not the name of a template"):
        clinsim.run(**settings)
