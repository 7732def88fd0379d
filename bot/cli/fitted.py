"""A table that never splits a word, since a branch's name in two pieces can't be read or copied."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Column, Table
from rich.text import Text

_GAP = 3


@dataclass(frozen=True)
class FittedTable:
    """Where the columns' longest words don't fit side by side, each cell gets a line of its own."""

    names: Sequence[Text]
    rows: Sequence[Sequence[Text]]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        columns = [
            [cell.plain for cell in column] for column in zip(self.names, *self.rows, strict=True)
        ]
        widths = [_widest(" ".join(column).split()) for column in columns]
        wanted = [_widest("\n".join(column).splitlines()) for column in columns]
        room = options.max_width - sum(widths) - _GAP * (len(widths) - 1)
        if room < 0:
            for first, *rest in self.rows:
                yield first
                yield from (
                    Text.assemble("  ", n, ": ", c)
                    for n, c in zip(self.names[1:], rest, strict=True)
                )
            return
        for _ in range(min(room, sum(wanted) - sum(widths))):
            widths[max(range(len(widths)), key=lambda at: wanted[at] / widths[at])] += 1
        heads = (Column(name, width=width) for name, width in zip(self.names, widths, strict=True))
        table = Table(*heads, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for row in self.rows:
            table.add_row(*row)
        yield table


def _widest(texts: Sequence[str]) -> int:
    return max([1, *map(cell_len, texts)])
