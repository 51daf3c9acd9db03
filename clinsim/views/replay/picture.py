"""A screen as an SVG that stands alone: it loads nothing, and holds no script."""

import os
import re
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from rich.cells import cell_len
from rich.color import blend_rgb
from rich.color_triplet import ColorTriplet
from rich.style import Style
from rich.text import Text

from clinsim.core.errors import InputError
from clinsim.views.replay.lines import CONSOLE

_CELL_WIDTH, _CELL_HEIGHT, _BASELINE, _MARGIN = 8.4, 18, 13.5, 12
_FONT = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace"
_PAPER, _INK = ColorTriplet(22, 25, 33), ColorTriplet(214, 218, 226)
_PALETTE = {
    "red": ColorTriplet(247, 118, 128),
    "green": ColorTriplet(142, 204, 120),
    "yellow": ColorTriplet(229, 192, 123),
    "magenta": ColorTriplet(206, 148, 240),
    "cyan": ColorTriplet(98, 192, 220),
}
# Fonts leave gaps between these, so each is drawn as bars: left, top, width and height, as shares of a cell.
_BARS: dict[str, list[tuple[float, float, float, float]]] = {
    "─": [(0, 0.47, 1, 0.055)],
    "═": [(0, 0.38, 1, 0.055), (0, 0.56, 1, 0.055)],
    "│": [(0.44, 0, 0.118, 1)],
    "┃": [(0.32, 0, 0.36, 1)],
    "▌": [(0, 0, 0.4, 1)],
    "▐": [(0.6, 0, 0.4, 1)],
}
# Each word is placed on its own, so that columns hold in a font of any width.
_PIECE = re.compile(f"[─═]+|[{''.join(_BARS)}]|[!-~]+|[^ -~{''.join(_BARS)}]+")


def save_picture(path: Path, lines: Sequence[Text]) -> None:
    """Owner-only, as a run is: the picture may show patient data."""
    try:
        with open(path, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.writelines(f"{line}\n" for line in _svg(lines))
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror})") from None


def _svg(lines: Sequence[Text]) -> Iterator[str]:
    width, height = lines[0].cell_len * _CELL_WIDTH + 2 * _MARGIN, len(lines) * _CELL_HEIGHT + 2 * _MARGIN
    font = f'font-family="{_FONT}" font-size="14"'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height}" {font}>'
    yield f'<rect width="{width:g}" height="{height}" rx="8" fill="{_PAPER.hex}"/>'
    for row, line in enumerate(lines):
        column, shapes = 0, list[str]()
        for text, style, _ in line.render(CONSOLE):
            shapes += _shapes(text, style or Style(), column, row)
            column += cell_len(text)
        yield "".join(shapes)
    yield "</svg>"


def _shapes(text: str, style: Style, column: int, row: int) -> Iterator[str]:
    ink, paper = _PALETTE.get(style.color.name if style.color else "", _INK), _PAPER
    if style.reverse:
        ink, paper = paper, ink
        yield _bar(column, row, cell_len(text), 1, paper)
    ink = blend_rgb(ink, paper, 0.4) if style.dim else ink
    words = []
    for piece in _PIECE.finditer(text):
        start, cells = column + cell_len(text[: piece.start()]), cell_len(piece[0])
        for left, top, width, height in _BARS.get(piece[0][0], ()):
            yield _bar(start + left, row + top, width * cells, height, ink)
        if piece[0][0] not in _BARS:
            words.append(f'<tspan x="{_MARGIN + start * _CELL_WIDTH:g}">{escape(piece[0])}</tspan>')
    if words:
        weight = ' font-weight="bold"' * bool(style.bold) + ' font-style="italic"' * bool(style.italic)
        baseline = _MARGIN + row * _CELL_HEIGHT + _BASELINE
        yield f'<text y="{baseline:g}" fill="{ink.hex}"{weight}>{" ".join(words)}</text>'


def _bar(column: float, row: float, width: float, height: float, colour: ColorTriplet) -> str:
    place = f'x="{_MARGIN + column * _CELL_WIDTH:g}" y="{_MARGIN + row * _CELL_HEIGHT:g}"'
    size = f'width="{width * _CELL_WIDTH:g}" height="{height * _CELL_HEIGHT:g}"'
    return f'<rect {place} {size} fill="{colour.hex}" shape-rendering="crispEdges"/>'
