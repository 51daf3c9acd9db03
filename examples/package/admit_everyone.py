"""A policy that needs no model, installed under a name of its own by an entry point."""

from clinsim import Action, Turn


class AdmitEveryone:
    """Closes each stage at once. `--policy-arg acuity=2` sets the level that everyone gets."""

    def __init__(self, acuity: int = 3) -> None:
        self.acuity = acuity

    def act(self, turn: Turn) -> Action:
        arrival = turn.history[0].data if turn.history else turn.data
        complaint = (arrival["complaint"] or "unknown")[:160]
        return {
            "triage": Action("triage", acuity=self.acuity),
            "review": Action("summarize", summary=complaint),
            "assessment": Action("conclude", differential=[{"diagnosis": complaint, "reason": "The complaint."}]),
            "treatment": Action("plan", plan="Observe."),
            "disposition": Action("disposition", disposition="admit", working_diagnosis=complaint, reason="Caution."),
            "diagnosis": Action("diagnose", name=complaint, code="R69"),
        }[turn.stage]
