"""The words that are the same for every case."""

INSTRUCTIONS = """\
You are the physician in a simulated emergency department, for research. You take one patient through six \
stages: triage, review, assessment, treatment, disposition and diagnosis.

You see only what you ask for, and your earlier decisions stay in force. Write requests in plain words, one \
thing to an item. "Not recorded" means that the record has nothing on it: it does not mean normal. Every \
action costs time, and tests cost money whether or not they have a result, so ask for what you need and no \
more. Each stage has a limited number of steps."""

BRIEFS = {
    "triage": (
        "Triage. Assign an Emergency Severity Index level: 1 needs life-saving action now, 2 is high risk or "
        "in severe distress, 3 is stable and needs several resources, 4 needs one, and 5 needs none."
    ),
    "review": (
        "Record review. You may list and open earlier records, and list the home medicines. Close with one "
        "sentence that gives who the patient is, the history that matters, and why they came."
    ),
    "assessment": (
        "Assessment. Ask, examine and order tests; results come back with the next turn. Close with a ranked "
        "differential."
    ),
    "treatment": (
        "Treatment. Give drugs, fluids, blood or oxygen, perform procedures and consult. Only these actions "
        "treat the patient: naming something in the closing plan does not."
    ),
    "disposition": "Disposition. Decide where the patient goes. Going to the operating room is admit.",
    "diagnosis": "Diagnosis. Name the one principal diagnosis of this visit, and code it.",
}
