"""The Textual app. It is given finished lines, so no text from a case or a model is ever read as markup."""

from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input, Label

from clinsim.core.text import inert
from clinsim.views.replay.lines import CONSOLE
from clinsim.views.replay.stepping import TICKS_PER_SECOND
from clinsim.views.replay.viewer import Viewer

_LINES_PER_NOTCH = 3


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        self._viewer = viewer
        self._strips: list[Strip] = []

    def redraw(self) -> None:
        if self.size.area:
            lines = (line.render(CONSOLE) for line in self._viewer.screen(*self.size))
            self._strips = [Strip(Segment(text, style or Style()) for text, style, _ in line) for line in lines]
            self.refresh()

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width, Style())

    def on_resize(self) -> None:
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if not self._viewer.prompt:
            self._viewer.click(event.x, event.y)
            self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self._viewer.page.scroll(_LINES_PER_NOTCH)
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._viewer.page.scroll(-_LINES_PER_NOTCH)
        self.redraw()


class Field(Input):
    """Pasted text stays text too."""

    can_focus = False

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(inert(text).replace("\n", " "), start, end)


class ReplayApp(App[None]):
    TITLE = "clinsim replay"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]
    CSS = """
    Screen, Canvas, #prompt, #prompt Field { background: ansi_default; color: ansi_default; }
    #prompt { dock: bottom; height: 1; display: none; }
    #prompt Label { color: ansi_cyan; text-style: bold; padding: 0 1; }
    #prompt Field { width: 1fr; background-tint: transparent; }
    #prompt Field > .input--cursor { background: ansi_default; color: ansi_default; text-style: reverse; }
    """

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(ansi_color=True)
        self.viewer = viewer
        self._canvas, self._label = Canvas(viewer), Label(markup=False)
        self._field = Field(compact=True, select_on_focus=False)
        self._prompt = Horizontal(self._label, self._field, id="prompt")

    def compose(self) -> ComposeResult:
        yield self._canvas
        yield self._prompt

    def on_mount(self) -> None:
        self.set_interval(1 / TICKS_PER_SECOND, self._tick)

    async def on_event(self, event: events.Event) -> None:
        if (
            isinstance(event, events.Key)
            and not event.is_forwarded
            and not self.viewer.prompt
            and event.key not in ("ctrl+c", "ctrl+q")
        ):
            is_named = event.key == "space" or not event.is_printable
            self.viewer.press(event.key if is_named else str(event.character))
            self._settle()
        else:
            await super().on_event(event)

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape":
            self.viewer.answer(None)
            self._settle()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.viewer.answer(event.value)
        self._settle()

    def _tick(self) -> None:
        if self.viewer.tick():
            self._canvas.redraw()

    def _settle(self) -> None:
        if self.viewer.is_done:
            self.exit()
        prompt = self.viewer.prompt
        self._prompt.display = self._field.can_focus = prompt is not None
        if prompt:
            self._label.update(f"{prompt.label}:")
            self._field.value = prompt.text
            self._field.cursor_position = len(prompt.text)
        self.screen.set_focus(self._field if prompt else None)
        self._canvas.redraw()
