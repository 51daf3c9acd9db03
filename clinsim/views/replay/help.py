"""The keys of a page, and what the signs mean."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from clinsim.scoring.lens import Fact
from clinsim.views.console import Heading
from clinsim.views.replay.page import Key
from clinsim.views.replay.telling import FLAG, NOTE, facts_table

_NAMES = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "esc", "pageup": "PgUp", "pagedown": "PgDn"}
_SIGNS = (
    Fact("✓ ~ ✗ -", "right, partly right, wrong, not scored"),
    Fact(f"{FLAG} {NOTE}", "flagged by a reviewer, has a note"),
    Fact("!", "in the timeline: the step budget forced the step"),
    Fact("│ ┃", "between two runs: the same action, different actions"),
)


def help_sections(keys: Sequence[Key]) -> Iterator[list[RenderableType]]:
    named = [Fact(" ".join(_NAMES.get(name, name) for name in key.names.split()), key.about) for key in keys]
    yield [Heading("keys"), facts_table(named)]
    yield [Heading("signs"), facts_table(_SIGNS)]
