"""`clinsim replay`: a stored run as an app, as text or as a picture."""

import sys
import time
from collections import Counter
from pathlib import Path

from clinsim.core.errors import InputError
from clinsim.runs.stored import Run
from clinsim.views.console import console_for, safe
from clinsim.views.replay.episode_page import EpisodePage
from clinsim.views.replay.library import Library
from clinsim.views.replay.picture import save_picture
from clinsim.views.replay.plain import SECONDS_BETWEEN_LOOKS, Teller
from clinsim.views.replay.viewer import Viewer

_PICTURE_SIZE = 156, 44


def replay(
    run: Run, case_id: str | None, *, plain: bool, svg: Path | None, follow: bool, against: Run | None, blind: bool
) -> None:
    if svg and follow:
        raise InputError("--svg saves one moment, so it cannot go with --follow")
    library, other = Library(run, blind=blind), Library(against, blind=blind) if against else None
    if other:
        _check_comparable(library, other, case_id, follow=follow)
    if svg:
        save_picture(svg, _posed(library, other, case_id).screen(*_PICTURE_SIZE))
    elif plain or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        Teller(console_for(plain=plain), library, other, follow=follow).tell(case_id)
    else:
        from clinsim.views.replay.app import ReplayApp

        app = ReplayApp(open_viewer(library, other, case_id, follow=follow))
        app.run()
        if app.return_code:
            raise SystemExit(app.return_code)


def open_viewer(library: Library, other: Library | None, case_id: str | None, *, follow: bool) -> Viewer:
    if case_id is not None and follow:
        _wait_for(library, case_id)
    viewer = Viewer(library, other, follow=follow)
    if case_id is not None:
        viewer.open_episode(library.numbers_of(case_id)[0])
    elif library.manifest.planned == 1 and viewer.list.entries:
        viewer.open_episode(viewer.list.entries[0].number)
    return viewer


def _check_comparable(library: Library, other: Library, case_id: str | None, *, follow: bool) -> None:
    ours, theirs = library.run, other.run
    if ours.task.name != theirs.task.name:
        raise InputError(f"{ours.path} is a run of {ours.task.name}, and {theirs.path} of {theirs.task.name}")
    if follow:
        return
    if case_id is not None:
        library.numbers_of(case_id)
        other.numbers_of(case_id)
    elif library.by_case.keys().isdisjoint(other.by_case):
        raise InputError(f"{ours.path} and {theirs.path} have no case in common")


def _wait_for(library: Library, case_id: str) -> None:
    has_said = False
    while case_id not in library.by_case and library.roster.is_being_written():
        if not has_said:
            console_for(errors=True).print(safe(f"Waiting for the case {case_id} to begin.", "dim"))
        has_said = True
        time.sleep(SECONDS_BETWEEN_LOOKS)
        library.forget_cases()


def _posed(library: Library, other: Library | None, case_id: str | None) -> Viewer:
    """The whole list; or an episode at the close of its longest stage, where the most is in view."""
    viewer = open_viewer(library, other, case_id, follow=False)
    page = viewer.page
    if page is viewer.list:
        viewer.list.finish_reading()
    elif isinstance(page, EpisodePage) and (steps := library.read(page.number).episode.steps):
        [(longest, _)] = Counter(step.stage for step in steps).most_common(1)
        page.cursor = max(at for at, step in enumerate(steps) if step.stage == longest)
    return viewer
