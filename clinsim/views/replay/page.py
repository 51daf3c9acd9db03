"""What the viewer needs of a page: its lines, and its keys."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.text import Text

if TYPE_CHECKING:
    from clinsim.views.replay.viewer import Viewer


@dataclass(frozen=True)
class Key:
    names: str
    """Separated by spaces: a character, or Textual's name for a key that has none."""
    about: str
    act: Callable[[], object]
    hint: str = ""
    """For the bottom line, where the key is important enough."""


class Page(ABC):
    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.library = viewer, viewer.library

    @abstractmethod
    def title(self) -> Text: ...

    @abstractmethod
    def draw(self, width: int, height: int) -> list[Text]: ...

    @abstractmethod
    def keys(self) -> list[Key]: ...

    @abstractmethod
    def scroll(self, lines: int) -> None: ...

    def status(self) -> str:
        return ""

    def click(self, column: int, row: int) -> None:
        return

    def tick(self) -> bool:
        """Let a moment pass, and say whether the page has changed."""
        return False

    def reload(self) -> None:
        """The run has grown, a note was written, or the truth was hidden or shown."""
        return
