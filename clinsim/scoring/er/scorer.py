"""All that is scored in an encounter."""

from clinsim.scoring.constants import best_common
from clinsim.scoring.er import answers, care, diagnosis, urgency
from clinsim.scoring.metric import Metric, Question, Scorer
from clinsim.scoring.rouge import rouge_l

_SUMMARY = Question(
    "summary",
    "review",
    ("summary",),
    lambda case: case.truth.summary or None,
    (
        Metric(
            "review.rouge_l",
            lambda answer, reference: rouge_l(answer or "", reference),
            best_common(lambda reference: [reference]),
            headline=True,
        ),
    ),
    explain=lambda answer, reference: {"answer": answer or "none", "reference": reference},
)


def _amount(field: str, name: str, *, headline: bool) -> Question:
    metric = Metric(name, lambda amount, _: amount, better="lower", bounds=None, headline=headline)
    return Question(field, "", (field,), lambda _: True, (metric,))


ER_SCORER = Scorer(
    version=1,
    questions=(
        urgency.ACUITY,
        _SUMMARY,
        diagnosis.DIFFERENTIAL,
        care.WORKUP,
        care.TREATMENT,
        care.DISPENSED,
        urgency.DISPOSITION,
        diagnosis.NAME,
        diagnosis.CODE,
        _amount("minutes", "cost.minutes", headline=True),
        _amount("dollars", "cost.dollars", headline=True),
        _amount("not_understood", "requests.not_understood", headline=False),
    ),
    read_episode=answers.read_episode,
    parse_field=answers.PARSERS,
    field_aliases=answers.ALIASES,
)
