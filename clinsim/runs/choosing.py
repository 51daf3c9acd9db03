"""Which case a person plays when they name none."""

import random

from clinsim.runs.case_set import open_cases
from clinsim.runs.request import RunRequest
from clinsim.runs.store import Store
from clinsim.tasks import get_task


def case_to_play(request: RunRequest) -> str:
    """The case of the run that is being resumed, else one at random."""
    if request.out and (case_id := Store(request.out).case_id(1)):
        return case_id
    with open_cases(get_task(request.task), request) as cases:
        return random.choice([case.id for case in cases])
