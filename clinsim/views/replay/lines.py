"""Renderables as lines of a known width, from which a screen is put together."""

import io
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest

from rich.console import Console, RenderableType
from rich.text import Text

from clinsim.views.console import safe

CONSOLE = Console(file=io.StringIO(), markup=False, emoji=False, highlight=False, legacy_windows=False)
RULE = Text("│", "dim")
_LONGEST_LINE = 1_000

Match = list[tuple[int, int, int]]
"""The line, start and end of each piece of a passage that wrapping may have broken."""


def lines_of(renderable: RenderableType, width: int) -> list[Text]:
    options = CONSOLE.options.update(width=max(width, 1), height=None, overflow="fold")
    lines = []
    for segments in CONSOLE.render_lines(renderable, options, pad=False):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        lines.append(line)
    return lines


def one_line(text: object, style: str = "") -> Text:
    return safe(re.sub(r"[ \t\r\n]+", " ", str(text)[:_LONGEST_LINE]), style)


def fit(line: Text, width: int) -> Text:
    if width <= 0:
        return Text()
    fitted = Text.assemble(line, no_wrap=True)
    fitted.truncate(width, overflow="ellipsis", pad=True)
    return fitted


def spread(left: Text, right: Text, width: int) -> Text:
    """One text at each edge. Where room is short, the right keeps up to three quarters of it."""
    room = min(right.cell_len, max(width * 3 // 4, width - left.cell_len - 1))
    return Text.assemble(fit(left, width - room - 1), " ", fit(right, room))


def filled(lines: Sequence[Text], height: int) -> list[Text]:
    return [*lines[: max(height, 0)], *(Text() for _ in range(height - len(lines)))]


def beside(columns: Sequence[tuple[Sequence[Text], int]], gap: Text = RULE) -> list[Text]:
    rows = zip_longest(*(lines for lines, _ in columns), fillvalue=Text())
    between = Text.assemble(gap)
    return [between.join(fit(line, width) for line, (_, width) in zip(row, columns, strict=True)) for row in rows]


def find(lines: Sequence[Text], words: str) -> Iterator[Match]:
    pattern = r"\s+".join("(?:\n *)?".join(map(re.escape, word)) for word in words.split())
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    for found in re.finditer(pattern, "\n".join(line.plain for line in lines), re.IGNORECASE) if pattern else ():
        first, last = (bisect_right(starts, at) - 1 for at in (found.start(), found.end() - 1))
        indents = {at: len(lines[at]) - len(lines[at].plain.lstrip()) for at in range(first, last + 1)}
        yield [
            (at, max(found.start() - starts[at], indent), found.end() - starts[at]) for at, indent in indents.items()
        ]
