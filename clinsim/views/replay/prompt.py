"""A line being typed. It is edited in step with every other key, so keys typed ahead of the screen keep their order."""

from collections.abc import Callable

from rich.cells import cell_len
from rich.text import Text

from clinsim.core.text import inert


class Prompt:
    def __init__(self, label: str, answer: Callable[[str], None], text: str = "") -> None:
        self.label, self.answer = label, answer
        self._before = self._after = ""
        self.insert(text)

    @property
    def text(self) -> str:
        return self._before + self._after

    def insert(self, text: str) -> None:
        self._before += inert(text.replace("\r\n", " ").replace("\r", " ")).replace("\n", " ").replace("\t", " ")

    def press(self, name: str) -> None:
        before, after = self._before, self._after
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", before + after),
            "end": (before + after, ""),
            "ctrl+u": ("", after),
            "ctrl+w": ("".join(before.rstrip().rpartition(" ")[:2]), after),
            "space": (f"{before} ", after),
        }
        if name in edits:
            self._before, self._after = edits[name]
        elif len(name) == 1:
            self.insert(name)

    def lead(self, width: int) -> Text:
        """The label, and as much of the text before the cursor as fits."""
        label, before = f" {self.label}: ", self._before[-width:]
        while before and cell_len(label + before) > width - 3:
            before = before[1:]
        return Text.assemble((label, "bold cyan"), before)

    def line(self, width: int) -> Text:
        return Text.assemble(self.lead(width), (self._after[:1] or " ", "reverse"), self._after[1:width])
