"""TunableOp's switches, limits and files."""

import functools
import itertools
from pathlib import Path
from typing import Any

from ..registry import check
from ..results import require
from .support import disable, ignore_keyword, matrix, needs, require_equal, require_refusal, wrap
from .tunableop import take_over_tuning, tuned

# Each setter, and its getter.
_SWITCHES = {
    "enable": "is_enabled",
    "tuning_enable": "tuning_is_enabled",
    "record_untuned_enable": "record_untuned_is_enabled",
}


@check("tunableop/switches", shares="tunableop")
def switches() -> None:
    tunable = take_over_tuning()
    setters = [needs(f"cuda.tunable.{name}") for name in _SWITCHES]
    for wanted in itertools.product([True, False], repeat=len(setters)):
        for setter, on in zip(setters, wanted, strict=True):
            setter(*([] if on else [False]))
        for getter, on in zip(_SWITCHES.values(), wanted, strict=True):
            require_equal(getattr(tunable, getter)(), on, f"{getter}() after it was set")
    for size, on, tuning in [(24, False, True), (32, True, False), (40, True, True)]:
        tunable.enable(on)
        tunable.tuning_enable(tuning)
        before, operand = tuned(), matrix(size)
        operand.mm(operand)
        what = f"the number of new results with enable({on}) and tuning_enable({tuning})"
        require_equal(len(tuned() - before), int(on and tuning), what)


@switches.control(shows="is_enabled")
def cannot_be_turned_off() -> None:
    wrap(needs("cuda.tunable"), "enable")(lambda enable, *_: enable(True))


@check("tunableop/limits", shares="tunableop")
def limits() -> None:
    tunable = take_over_tuning()
    tunable.set_max_tuning_duration(7)
    tunable.set_max_tuning_iterations(9)
    require_equal(tunable.get_max_tuning_duration(), 7, "the longest tuning, in ms,")
    require_equal(tunable.get_max_tuning_iterations(), 9, "the most iterations")
    for megabytes in (3, 0):
        tunable.set_rotating_buffer_size(megabytes)
        # Its documentation says kilobytes, and every release gives bytes.
        told = tunable.get_rotating_buffer_size()
        require(told in (megabytes << 20, megabytes << 10), f"a buffer of {megabytes} MB is {told}")


@limits.control(shows="the most iterations")
def iterations_are_not_limited() -> None:
    disable(needs("cuda.tunable"), "set_max_tuning_iterations")


@check("tunableop/tolerances", shares="tunableop")
def tolerances() -> None:
    """They can't be read back, so see what reaches the compiled code."""
    import torch

    set_tolerances, passed = needs("cuda.tunable.set_numerical_check_tolerances"), []

    @wrap(torch._C, "_cuda_tunableop_set_numerical_check_tolerances")
    def _(compiled: Any, *args: Any) -> None:
        passed.append(args)
        compiled(*args)

    set_tolerances(True, atol=0.5, rtol=0.25)
    set_tolerances(False)
    require_equal(passed, [(True, 0.5, 0.25), (False, 1e-5, 1e-5)], "what was set as tolerances")
    require_refusal(functools.partial(set_tolerances, True, atol=-1), "a negative tolerance")


@tolerances.control(shows="set as tolerances")
def relative_tolerance_is_lost() -> None:
    needs("cuda.tunable.set_numerical_check_tolerances")
    ignore_keyword(needs("cuda.tunable"), "set_numerical_check_tolerances", "rtol")


def result_line(size: int) -> str:
    return f"GemmTunableOp_float_NN,nn_{size}_{size}_{size}_ld_{size}_{size}_{size},Default,0.5"


def validator_lines() -> list[str]:
    return [f"Validator,{key},{value}" for key, value in needs("cuda.tunable").get_validators()]


def write_lines(name: str, *lines: str) -> str:
    Path(name).write_text("".join(f"{line}\n" for line in lines))
    return name


@check("tunableop/files", shares="tunableop")
def files() -> None:
    tunable, validators = take_over_tuning(), validator_lines()
    require(any("PT_VERSION" in line for line in validators), "no validator names torch's version")

    def require_read(size: int, wanted: bool, what: str, *name: str) -> None:
        require_equal(tunable.read_file(*name), wanted, f"read_file() of {what}")
        known = tuple(result_line(size).split(",")[:2]) in tuned()
        require_equal(known, wanted, f"having the result from {what}")

    tuned()
    tunable.set_filename("own.csv", insert_device_ordinal=True)
    require_equal(tunable.get_filename(), "own0.csv", "the file's name with the device's number")
    tunable.set_filename(write_lines("own.csv", *validators, result_line(101)))
    require_equal(tunable.get_filename(), "own.csv", "the file's name")
    require_read(102, True, "a named file", write_lines("other.csv", *validators, result_line(102)))
    require_read(101, True, "the file that was set")
    stale = write_lines("stale.csv", *(f"{line}0" for line in validators), result_line(103))
    require_read(103, False, "another version's file", stale)


@files.control(shows="a named file")
def name_is_ignored() -> None:
    wrap(needs("cuda.tunable"), "read_file")(lambda read, *_: read())
