"""The Textual app. It is given finished lines, so no text from a case or a model is ever read as markup."""

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Offset
from textual.strip import Strip
from textual.widget import Widget

from clinsim.views.replay.lines import CONSOLE
from clinsim.views.replay.stepping import TICKS_PER_SECOND
from clinsim.views.replay.viewer import Viewer

_LINES_PER_NOTCH = 3


class Canvas(Widget, can_focus=True):
    ALLOW_SELECT = False

    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        self._viewer = viewer
        self._strips: list[Strip] = []

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width, Style())

    def on_mount(self) -> None:
        self.set_interval(1 / TICKS_PER_SECOND, self._tick)

    def on_resize(self) -> None:
        self._redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        is_named = event.key == "space" or not event.is_printable
        self._viewer.press(event.key if is_named else str(event.character))
        self._redraw()

    def on_paste(self, event: events.Paste) -> None:
        if self._viewer.prompt:
            self._viewer.prompt.insert(event.text)
            self._redraw()

    def on_click(self, event: events.Click) -> None:
        self._viewer.click(event.x, event.y)
        self._redraw()

    def on_mouse_scroll_down(self) -> None:
        self._viewer.page.scroll(_LINES_PER_NOTCH)
        self._redraw()

    def on_mouse_scroll_up(self) -> None:
        self._viewer.page.scroll(-_LINES_PER_NOTCH)
        self._redraw()

    def _tick(self) -> None:
        if self._viewer.tick():
            self._redraw()

    def _redraw(self) -> None:
        viewer, (width, height) = self._viewer, self.size
        if viewer.is_done:
            self.app.exit()
        elif width and height:
            lines = (line.render(CONSOLE) for line in viewer.screen(width, height))
            self._strips = [Strip(Segment(text, style or Style()) for text, style, _ in line) for line in lines]
            if viewer.prompt:
                # An input method shows its candidates at the terminal's own cursor.
                self.app.cursor_position = Offset(viewer.prompt.lead(width).cell_len, height - 1)
            self.refresh()


class ReplayApp(App[None]):
    TITLE = "clinsim replay"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen, Canvas { background: ansi_default; color: ansi_default; }"

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(ansi_color=True)
        self.viewer = viewer

    def compose(self) -> ComposeResult:
        yield Canvas(self.viewer)
