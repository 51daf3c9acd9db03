"""`clinsim replay`: a stored run as an app, as text or as a picture."""

from pathlib import Path

from clinsim.runs.stored import Run
from clinsim.views.console import console_for
from clinsim.views.story import print_episodes


def replay(
    run: Run, case_id: str | None, *, plain: bool, svg: Path | None, follow: bool, against: Run | None, blind: bool
) -> None:
    print_episodes(console_for(plain=plain), run, case_id)
