"""Checks each changed file by itself."""

from collections.abc import Iterator

from bot.model import Misfit
from bot.picking.fitting.trees import Trees
from bot.picking.reading.flaws import flaws


def misfits(trees: Trees) -> Iterator[Misfit]:
    for file in trees.changed():
        if file.source:
            for flaw in flaws(file.path, file.result, file.source, file.target, trees.code):
                yield file.misfit(flaw.kind, flaw.detail)
