"""Offline tuning from end to end: GEMMs are recorded, tuned from their files, and gathered."""

import os
from pathlib import Path
from typing import Any

from ..registry import CLEANUPS, check
from ..results import require
from .support import disable, matrix, needs, replace, require_equal, require_refusal, since, wrap
from .tunable_settings import result_line, validator_lines, write_lines
from .tunableop import need_free_settings, take_over_tuning, tuned

_UNTUNED = "tunableop_untuned0.csv"


def _lines(name: str) -> list[str]:
    require(Path(name).exists(), f"{name} was not written")
    return Path(name).read_text().splitlines()


@check("tunableop/offline", shares="tunableop")
def offline() -> dict[str, Any]:
    import torch

    def ones(*shape: int) -> Any:
        return torch.ones(shape, device="cuda")

    tune_file, tunable = needs("cuda.tunable.tune_gemm_in_file"), take_over_tuning()
    empty = write_lines("empty.csv")
    tunable.enable(False)
    require_refusal(lambda: tune_file(empty), "offline tuning with TunableOp off")
    tunable.enable(True)
    tunable.tuning_enable(False)
    require_refusal(lambda: tune_file(empty), "offline tuning with tuning off")

    tunable.record_untuned_enable(True)
    torch.mm(ones(8, 16), ones(16, 12))
    torch.mm(ones(8, 20)[:, :16], ones(12, 24)[:, :16].t())
    torch.bmm(ones(3, 8, 16), ones(3, 16, 12))
    torch.nn.functional.linear(ones(8, 16), ones(12, 16), ones(12))
    tunable.record_untuned_enable(False)
    recorded = {tuple(line.split(",")[:2]) for line in _lines(_UNTUNED)}
    require_equal(len(recorded), 4, "the number of GEMMs that were recorded")

    tunable.tuning_enable(True)
    before = tuned()
    tune_file(_UNTUNED)
    require_equal(sorted(tuned() - before), sorted(recorded), "what was tuned offline")
    return {"gemms": len(recorded)}


@offline.control(shows="what was tuned offline")
def only_the_first_line_is_tuned() -> None:
    @wrap(needs("cuda.tunable"), "tune_gemm_in_file")
    def _(tune: Any, name: str) -> None:
        tune(write_lines("first.csv", *_lines(name)[:1]))


@check("tunableop/record-appends", shares="tunableop")
def record_appends() -> None:
    record, tunable = needs("cuda.tunable.record_untuned_enable"), take_over_tuning()
    tunable.tuning_enable(False)
    earlier, operand = result_line(5).rsplit(",", 2)[0], matrix(20)
    write_lines(_UNTUNED, earlier)
    record(True)
    operand.mm(operand)
    record(False)
    require("_20_20_20" in _lines(_UNTUNED)[-1], "an untuned GEMM was not recorded")
    with since((2, 10), "appending to the file of untuned GEMMs (pytorch#166074)"):
        require(earlier in _lines(_UNTUNED), "recording wiped the GEMMs of an earlier run")


@record_appends.control(shows="recording wiped")
def file_is_wiped() -> None:
    @wrap(needs("cuda.tunable"), "record_untuned_enable")
    def _(record: Any, on: bool) -> None:
        if on:
            Path(_UNTUNED).unlink()
        record(on)


def _require_gathered(pattern: str, validators: list[str], sizes: list[int], copies: int) -> None:
    for number in range(copies):
        name = pattern.format(f"_full{number}")
        lines = _lines(name)
        require_equal(sorted(lines[: len(validators)]), sorted(validators), f"the head of {name}")
        got = sorted(line.split(",")[1] for line in lines[len(validators) :])
        wanted = sorted(result_line(size).split(",")[1] for size in sizes)
        require_equal(got, wanted, f"the list of GEMMs in {name}")
    require(not Path(pattern.format(f"_full{copies}")).exists(), "there is one copy too many")


@check("tunableop/gather", shares="tunableop")
def gather() -> None:
    """Each GPU's results go into one file, however the files were named. Nothing is tuned."""
    import torch

    tune_on_gpus, tunable = needs("cuda.tunable.mgpu_tune_gemm_in_file"), take_over_tuning()
    for count in (0, torch.cuda.device_count() + 1):
        require_refusal(lambda n=count: tune_on_gpus("none?", n), f"tuning on {count} GPUs")  # type: ignore[misc]
    variable, validators = "PYTORCH_TUNABLEOP_FILENAME", validator_lines()
    CLEANUPS.callback(os.environ.pop, variable, None)
    for pattern, from_python, from_environment in [
        ("by-python{}.csv", "by-python0.csv", ""),
        ("{}.csv", "0.csv", ""),
        ("by-{}-format.csv", "", "by-%d-format.csv"),
        ("by-variable{}.csv", "", "by-variable.csv"),
        ("tunableop_results{}.csv", "", ""),
    ]:
        tunable.set_filename(from_python)
        os.environ[variable] = from_environment
        for gpu in range(3):
            write_lines(pattern.format(gpu), *validators, result_line(7), result_line(gpu + 1))
        tune_on_gpus("none?", 1)
        _require_gathered(pattern, validators, [1, 2, 3, 7], copies=3)
    tunable.set_filename("no-suffix")
    require_refusal(lambda: tune_on_gpus("none?", 1), "a name with no place for the GPU's number")


@gather.control(shows="was not written")
def results_are_not_copied() -> None:
    disable(needs("cuda.tunable.shutil"), "copy")


@check("tunableop/workers")
def workers() -> None:
    """The workers are new interpreters, which must turn TunableOp on for themselves."""
    need_free_settings()
    tune_on_gpus = needs("cuda.tunable.mgpu_tune_gemm_in_file")
    os.environ["PYTORCH_TUNABLEOP_MAX_TUNING_ITERATIONS"] = "1"
    os.environ["PYTORCH_TUNABLEOP_ROTATING_BUFFER_SIZE"] = "0"
    for number, sizes in enumerate([(8, 16), (16, 24)]):
        lines = (result_line(size).rsplit(",", 2)[0] for size in sizes)
        write_lines(f"untuned{number}.csv", "Validator,PT_VERSION,0", *lines)
    # From now on, a worker that was merely forked can't use the GPU.
    needs("cuda.init")()
    tune_on_gpus("untuned?.csv", 1)
    _require_gathered("tunableop_results{}.csv", validator_lines(), [8, 16, 24], copies=1)


@workers.control(shows="list of GEMMs")
def only_one_file_is_read() -> None:
    wrap(needs("cuda.tunable.glob"), "glob")(lambda find, pattern: find(pattern)[:1])


@check("tunableop/worker-fails")
def worker_fails() -> None:
    tune_on_gpus = needs("cuda.tunable.mgpu_tune_gemm_in_file")
    write_lines("untuned0.csv", "ScaledGemmTunableOp_with_too_few_parts,tn_8")
    require_refusal(lambda: tune_on_gpus("untuned?.csv", 1), "a line that its worker refuses")


@worker_fails.control(shows="was accepted")
def no_line_is_found() -> None:
    replace(needs("cuda.tunable.glob"), "glob", lambda _: [])
