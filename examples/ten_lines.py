"""The model decides everything but triage. Try it: clinsim check examples/ten_lines.py:policy"""

from clinsim import Action, conversation


async def policy(turn):
    if turn.stage == "triage":
        pulse = turn.data["vitals"]["heart_rate"] or 0  # A sign that is not recorded is None.
        return Action("triage", acuity=2 if pulse > 100 else 3, thought=f"Pulse {pulse:g}.")
    return (await turn.model.ask(conversation(turn), schema=turn.schema)).value
