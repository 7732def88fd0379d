import shutil

import pytest

from bot.cli.demo import torch_sample as sample
from bot.model import PickgateError
from tests.gpu.host import SOURCES, version_file, write

# Only the lines that the sample edits.
GRAPHS = """\
VALUE = 'stock'
def make_graphed_callables():
    with torch.cuda.stream(torch.cuda.Stream()):
        warm_up()
    with torch.cuda.graph(fwd_graph, pool=mempool):
        forward()
    with torch.cuda.graph(bwd_graph, pool=mempool):
        backward()
    if static_input_surface[i].data_ptr() != inputs[i].data_ptr():
        copy()
"""


def make(host, monkeypatch, graphs=GRAPHS):
    write(host.site, {sample.GRAPHS: graphs, "torch/version.py": version_file("1" * 40)})
    monkeypatch.setenv("PYTHONPATH", str(host.site))
    monkeypatch.setenv("NO_GPU", "1")
    torch = sample.find_torch()
    shutil.rmtree(host.repo)
    test = SOURCES["test/test_sees.py"].replace("\n        ", "\n")
    sample.create_repository(host.repo, torch, {"test/test_sees.py": test})
    return torch


def test_the_sample_is_a_candidate_for_the_torch_that_it_was_made_of(host, monkeypatch):
    torch = make(host, monkeypatch)
    assert (torch.version, torch.gpu) == ("2.11.0", None)
    assert host.git("rev-parse", "release/2.11") == host.git("rev-parse", "HEAD")
    host.commit({sample.GRAPHS: sample.fix_one_stream(GRAPHS)})
    report = host.look()
    assert report["code"] == 0
    assert list(report["environment"]["candidate"]["laid_over"]) == [sample.GRAPHS]
    host.commit({"torch/csrc/new.cpp": ""})
    assert host.look()["problem"]["kind"] == "needs_build"


@pytest.mark.parametrize("change", [{"torch/graphs.py": "other"}, {"torch/more.py": ""}])
def test_it_is_none_for_another_torch(host, monkeypatch, change):
    make(host, monkeypatch)
    write(host.site, change)
    assert host.look()["problem"]["kind"] == "needs_build"


def test_the_changes_apply_in_either_order():
    fixed = sample.fix_one_stream(GRAPHS)
    assert fixed.count("side_stream") == 4
    both = sample.break_replay(fixed)
    assert both == sample.fix_one_stream(sample.break_replay(GRAPHS)) != fixed
    compile(both, "graphs.py", "exec")


def test_a_fix_that_is_there_is_taken_out(host, monkeypatch):
    make(host, monkeypatch, sample.fix_one_stream(GRAPHS).replace("side_stream", "stream"))
    assert (host.repo / sample.GRAPHS).read_text() == GRAPHS
    assert list(host.look()["environment"]["candidate"]["laid_over"]) == [sample.GRAPHS]


def test_a_torch_of_another_shape_is_explained(host, monkeypatch):
    with pytest.raises(PickgateError, match=r"can't make a sample of torch 2\.11\.0: .* warm-up"):
        make(host, monkeypatch, "def make_graphed_callables(): pass\n")
