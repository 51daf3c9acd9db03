"""A choice among a few things, shown over the foot of a page."""

from collections.abc import Callable, Mapping

from rich.text import Text

from clinsim.views.console import Heading
from clinsim.views.replay.lines import filled, fit, lines_of, one_line
from clinsim.views.replay.page import Key, Page


class Menu(Page):
    def __init__(
        self, over: Page, title: str, options: Mapping[str, str], current: str, choose: Callable[[str], None]
    ) -> None:
        super().__init__(over.viewer)
        self._over, self._title, self._options, self._choose = over, title, list(options.items()), choose
        self._cursor, self._first_row = list(options).index(current), 0

    def title(self) -> Text:
        return Text(self._title)

    def draw(self, width: int, height: int) -> list[Text]:
        widest = max(len(name) for name, _ in self._options)
        lines = []
        for at, (name, remark) in enumerate(self._options):
            line = Text.assemble("▸ " if at == self._cursor else "  ", fit(one_line(name), widest), f"{remark:>8} ")
            lines.append(Text(line.plain, "bold reverse") if at == self._cursor else line)
        skipped = max(self._cursor + 2 - height, 0)
        lines = [*lines_of(Heading(self._title, "═"), width), *lines[skipped:]][:height]
        self._first_row = height - len(lines) + 1 - skipped
        return [*filled(self._over.draw(width, height), height - len(lines)), *lines]

    def keys(self) -> list[Key]:
        return [
            Key("down j", "next choice", lambda: self.scroll(1), "↑↓ move"),
            Key("up k", "previous choice", lambda: self.scroll(-1)),
            Key("enter", "choose", self._pick, "enter choose"),
        ]

    def scroll(self, lines: int) -> None:
        self._cursor = (self._cursor + (1 if lines > 0 else -1)) % len(self._options)

    def click(self, column: int, row: int) -> None:
        if 0 <= row - self._first_row < len(self._options):
            self._cursor = row - self._first_row
            self._pick()

    def _pick(self) -> None:
        self.viewer.back()
        self._choose(self._options[self._cursor][0])
