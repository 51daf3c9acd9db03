"""Consoles that never read markup, and text that cannot steer the terminal."""

import sys
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment, Segments
from rich.text import Text

from clinsim.core.text import inert

# A pipe or a file gets whole lines, which can be searched.
_WIDTH_WITHOUT_A_TERMINAL = 1_000_000
_LONGEST_RULE = 100


@dataclass(frozen=True)
class Heading:
    title: str
    line: str = "─"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        title = safe(f"{self.line * 2} {self.title} ", "bold cyan")
        rest = min(options.max_width, _LONGEST_RULE) - title.cell_len
        yield Text.assemble(title, (self.line * rest, "cyan"))


def console_for(*, errors: bool = False, plain: bool = False) -> Console:
    file = sys.stderr if errors else sys.stdout
    return Console(
        file=file,
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if plain else "auto",
        width=None if file.isatty() else _WIDTH_WITHOUT_A_TERMINAL,
    )


def show(console: Console, *parts: RenderableType) -> None:
    """Print without the spaces that pad each line."""
    segments = []
    for line in (line for part in parts for line in console.render_lines(part, pad=False)):
        while line and not line[-1].text.strip():
            line.pop()
        segments += [*line[:-1], *(Segment(last.text.rstrip(), last.style) for last in line[-1:]), Segment.line()]
    console.print(Segments(segments), crop=False)


def safe(text: object, style: str = "") -> Text:
    return Text(inert(str(text)), style)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
