"""The viewer as a state and the screen that follows from it. The app feeds it keys, and a picture draws it once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.text import Text

from clinsim.core.errors import InputError
from clinsim.views.replay.comparison_page import ComparisonPage
from clinsim.views.replay.document import TextPage
from clinsim.views.replay.episode_page import EpisodePage
from clinsim.views.replay.help import help_sections
from clinsim.views.replay.library import Library
from clinsim.views.replay.lines import filled, fit, one_line, spread
from clinsim.views.replay.list_page import ListPage
from clinsim.views.replay.menu import Menu
from clinsim.views.replay.page import Key, Page
from clinsim.views.replay.prompt import Prompt
from clinsim.views.replay.stepping import TICKS_PER_SECOND, SteppingPage

_TICKS_BETWEEN_LOOKS = TICKS_PER_SECOND // 2


class Viewer:
    def __init__(self, library: Library, other: Library | None = None, *, follow: bool = False) -> None:
        self.library, self.other, self.follow = library, other, follow
        self.prompt: Prompt | None = None
        self.message, self.pressed, self.is_done, self._ticks = "", "", False, 0
        self._asks_before_revealing = library.blind
        self._size = 80, 24
        self._begun_in_other = 0
        self.list = ListPage(self)
        self.pages: list[Page] = [self.list]

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def screen(self, width: int, height: int) -> list[Text]:
        self._size = width, height
        body = filled(self.page.draw(width, height - 2), height - 2)
        return [fit(line, width) for line in (self._top_line(width), *body, self._bottom_line(width))]

    def keys(self) -> list[Key]:
        page = self.page
        keys = [*page.keys()]
        if page is not self.list:
            keys.append(Key("escape backspace", "back", self.back))
        if not isinstance(page, Menu):
            keys.append(Key("b", "hide the truth, or show it", self._toggle_blind, "b blind"))
        return [*keys, Key("?", "this help", self._help), Key("q ctrl+c", "quit", self._quit)]

    def press(self, name: str) -> None:
        self.pressed = name
        with self._acting():
            if name == "ctrl+c":
                self._quit()
            elif prompt := self.prompt:
                self.prompt = None if name in ("enter", "escape") else prompt
                prompt.answer(prompt.text) if name == "enter" else prompt.press(name)
            elif key := next((key for key in self.keys() if name in key.names.split()), None):
                key.act()

    def click(self, column: int, row: int) -> None:
        if not self.prompt:
            with self._acting():
                self.page.click(column, row - 1)

    def tick(self) -> bool:
        """Let a moment pass, and say whether the screen has changed."""
        self._ticks += 1
        has_changed = self.follow and self._ticks % _TICKS_BETWEEN_LOOKS == 0 and self._look_again()
        has_changed |= self.list.tick()
        return (self.page is not self.list and self.page.tick()) or has_changed

    def open(self, page: Page) -> None:
        self.pages.append(page)

    def back(self) -> None:
        if isinstance(closed := self.pages.pop(), SteppingPage):
            self.list.select(closed.number)

    def open_episode(self, number: int, words: str = "") -> SteppingPage:
        page = ComparisonPage(self, self.other, number) if self.other else EpisodePage(self, number)
        self.list.select(number)
        self.open(page)
        if self.follow and isinstance(page, EpisodePage) and (reading := page.reading()) and not reading.has_ended:
            page.keep_up(reading)
        if words:
            self.screen(*self._size)
            page.search(words)
        return page

    def turn_episode(self, page: SteppingPage, direction: int) -> None:
        episodes = self.list
        at = episodes.cursor + direction if episodes.select(page.number) else episodes.cursor
        if not 0 <= at < len(episodes.entries):
            self.say(f"This is the {'last' if direction > 0 else 'first'} episode of the list")
            return
        del self.pages[1:]
        self.open_episode(episodes.entries[at].number, episodes.selection.words)

    def ask(self, label: str, answer: Callable[[str], None], text: str = "") -> None:
        self.prompt = Prompt(label, answer, text)

    def say(self, message: str) -> None:
        self.message = message

    def reload(self) -> None:
        for page in self.pages:
            page.reload()

    @contextmanager
    def _acting(self) -> Iterator[None]:
        self.message = ""
        try:
            yield
        except InputError as error:
            self.say(str(error))

    def _look_again(self) -> bool:
        has_grown = self.list.has_grown()
        if self.other and (count := len(self.other.roster.numbers())) != self._begun_in_other:
            self._begun_in_other, has_grown = count, True
            self.other.forget_cases()
        for page in self.pages[1:]:
            if isinstance(page, SteppingPage) and page.has_grown():
                has_grown = True
                for above in self.pages[self.pages.index(page) :]:
                    above.reload()
        return has_grown

    def _toggle_blind(self) -> None:
        if self.library.blind and self._asks_before_revealing:
            self.ask("Show the truth? Type yes", lambda said: self._set_blind(said.strip().lower() not in ("y", "yes")))
        else:
            self._set_blind(not self.library.blind)

    def _set_blind(self, blind: bool) -> None:
        for library in filter(None, (self.library, self.other)):
            library.blind = blind
        self.reload()
        self.say("The truth is hidden" if blind else "The truth is shown")

    def _help(self) -> None:
        keys = self.keys()
        self.open(TextPage(self, "help", lambda: help_sections(keys), "?"))

    def _quit(self) -> None:
        self.is_done = True

    def _top_line(self, width: int) -> Text:
        episode = next((page for page in reversed(self.pages) if isinstance(page, SteppingPage)), None)
        runs = " against ".join(library.label for library in (self.library, self.other) if library)
        where = "" if self.page in (episode, self.list) else self.page.title() + Text(" · ")
        left = Text.assemble(" ", where, episode.title() if episode else one_line(runs, "bold"))
        modes = ["BLIND"] * self.library.blind + ["following"] * self.follow
        status = " · ".join(filter(None, [*modes, self.page.status()]))
        line = spread(left, one_line(f"{status} "), width)
        line.stylize("reverse")
        return line

    def _bottom_line(self, width: int) -> Text:
        if self.prompt:
            return self.prompt.line(width)
        if self.message:
            return one_line(f" {self.message}", "bold yellow")
        always = _hints(["? help", "q quit"] if self.page is self.list else ["esc back", "? help"])
        hints = [key.hint for key in self.keys() if key.hint]
        while hints and _hints(hints).cell_len + always.cell_len + 2 > width:
            hints.pop()
        return spread(_hints(hints), always + Text(" "), width)


def _hints(hints: list[str]) -> Text:
    pairs = (hint.partition(" ") for hint in hints)
    return Text(" ").join(Text.assemble(" ", (key, "bold cyan"), " ", (about, "dim")) for key, _, about in pairs)
