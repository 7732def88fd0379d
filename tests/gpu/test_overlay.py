import hashlib
import os
import re
import subprocess
import sys
import time

import pytest

from bot.gpu.candidate import overlay
from bot.gpu.candidate.cache import Cache
from bot.gpu.candidate.inputs import Rules
from bot.gpu.running import jobs
from tests.gpu.host import version_file, write

FIXED = "VALUE = 'fixed'\n"


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def test_changes_since_the_build_are_laid_over_it(any_host):
    any_host.commit({"torch/graphs.py": FIXED})
    any_host.commit({"torch/old/__init__.py": None, "torch/old/thing.py": None})
    any_host.commit({"torch/new/__init__.py": "", "README.md": "words"})
    before = contents(any_host.site)
    report = any_host.look()
    assert (report["value"], report["subprocess"]) == ("fixed", "fixed\n")
    assert (report["modules"], report["forked"]) == (["new"], any_host.forks)
    assert contents(any_host.site) == before
    assert any(path.is_symlink() for path in any_host.root.glob("cache/overlays/*/torch/*")) == (
        any_host.forks
    )

    assert report["tree"] == any_host.git("rev-parse", "HEAD^{tree}")
    facts = report["environment"]
    assert facts["torch_file"].startswith(str(any_host.root / "cache/overlays"))
    assert (facts["torch_commit"], facts["device"]) == (any_host.base, "Stand-in")
    proof = facts["candidate"]
    assert (proof["build"], proof["base"]) == ("installed", any_host.base)
    assert proof["laid_over"]["torch/graphs.py"] == hashlib.sha256(FIXED.encode()).hexdigest()
    assert proof["deleted"] == ["torch/old/__init__.py", "torch/old/thing.py"]


def test_an_edit_of_the_same_size_runs_no_stale_bytecode(host):
    for value in ("aaa", "bbb"):
        host.commit({"torch/graphs.py": f"VALUE = '{value}'\n"})
        assert host.look()["value"] == value


def test_a_build_that_was_patched_by_hand_does_not_speak_for_the_candidate(host):
    write(host.site, {"torch/graphs.py": FIXED})
    assert host.look()["value"] == "stock"


def test_other_line_ends_are_no_difference(host):
    (host.site / "torch/graphs.py").write_bytes(b"VALUE = 'stock'\r\n")
    assert host.look()["environment"]["candidate"]["laid_over"] == {}


def test_compiled_code_that_changed_before_this_pr_needs_a_build(host):
    host.commit({"aten/kernel.cpp": "two"})
    host.commit({"torch/graphs.py": FIXED})
    report = host.look()
    assert (report["problem"]["kind"], report["code"], report["checks"]) == ("needs_build", 3, [])
    assert "aten/kernel.cpp" in report["problem"]["reason"]


def test_a_build_of_an_unknown_commit_is_not_used_whatever_the_candidate_says(host):
    write(host.site, {"torch/version.py": version_file("1" * 40)})
    host.commit({"aten/kernel.cpp": None, "torch/version.py": version_file("1" * 40)})
    assert "which the checkout lacks" in host.look()["problem"]["reason"]


def test_uncommitted_changes_are_refused(host):
    write(host.repo, {"torch/graphs.py": FIXED})
    problem = host.look()["problem"]
    assert problem["kind"] == "harness"
    assert "torch/graphs.py" in problem["reason"]


@pytest.mark.parametrize("folder", ["missing", "site", "checkout/torch"])
def test_a_folder_that_is_no_checkout_is_refused(host, folder):
    report = host.run("--candidate", host.root / folder)
    assert (report["problem"]["kind"], report["tree"]) == ("harness", None)


def test_an_import_hook_that_goes_around_the_overlay_is_seen(host):
    hook = f"""
        import sys
        from importlib.machinery import PathFinder
        class Editable:
            def find_spec(name, path=None, target=None):
                if name == "torch.graphs":
                    return PathFinder.find_spec(name, [{str(host.site / "torch")!r}])
        sys.meta_path.insert(0, Editable)
    """
    write(host.site, {"sitecustomize.py": hook})
    host.commit({"torch/graphs.py": FIXED})
    check = host.look()["by"]["tests/test/test_sees.py::test_records"]
    assert check["status"] == "not_run"
    assert "in place of the candidate's code" in check["reason"]


@pytest.mark.parametrize(
    ("path", "mode", "kind"),
    [
        ("torch/cuda/graphs.py", "100644", "python"),
        ("functorch/compile/__init__.py", "100755", "python"),
        ("torch/_inductor/kernel/mm.py.jinja", "100644", "python"),
        ("torch/cuda/graphs.py", "120000", "compiled"),
        ("torch/csrc/jit/codegen.py", "100644", "compiled"),
        ("torch/utils/hipify/hipify_python.py", "100644", "compiled"),
        ("torch/_inductor/codegen/wrapper.py", "100644", "compiled"),
        ("torch/_C/__init__.pyi.in", "100644", "compiled"),
        ("torch/version.py", "100644", "compiled"),
        ("torchgen/model.py", "100644", "compiled"),
        ("tools/autograd/derivatives.yaml", "100644", "compiled"),
        ("setup.py", "100644", "compiled"),
        ("never/seen.before", "100644", "compiled"),
        ("third_party/kineto", "160000", "compiled"),
        ("test/vendored", "160000", "compiled"),
        ("test/cpp/api/any.cpp", "100644", "compiled"),
        (".github/build.sh", "100755", "compiled"),
        (".github/pickgate.toml", "100644", None),
        ("test/test_cuda.py", "100644", None),
        ("aten/README.md", "100644", None),
    ],
)
def test_what_needs_a_build(path, mode, kind):
    rules = Rules(is_torch=True, rocm=True, build=["sh", "-c", "./.github/build.sh gfx942"])
    entries = {path: f"{mode} {'0' * 40}"}
    assert bool(rules.python(entries)) == (kind == "python")
    assert bool(rules.compiled(entries)) == (kind == "compiled")


@pytest.mark.parametrize("refused", [[], ["symlink"], ["symlink", "link"]])
def test_files_and_folders_can_change_places(tmp_path, monkeypatch, refused):
    def refuse(*_):
        raise OSError("refused")

    for name in refused:
        monkeypatch.setattr(os, name, refuse)
    site, view = tmp_path / "site", tmp_path / "view"
    write(site, {"torch/a.py": "a", "torch/b/c.py": "c", "torch/keep.py": "k", "nvidia/x.so": "x"})
    before = contents(site)
    view.mkdir()
    changes = {"torch/a.py": None, "torch/a/d.py": b"d", "torch/b/c.py": None, "torch/b.py": b""}
    overlay.lay(site, changes, view)
    assert sorted(path.name for path in (view / "torch").iterdir()) == ["a", "b.py", "keep.py"]
    assert [(view / n).read_text() for n in ("torch/a/d.py", "nvidia/x.so")] == ["d", "x"]
    assert contents(site) == before


def test_the_cache_drops_only_what_is_both_old_and_surplus(tmp_path):
    cache = Cache(tmp_path)
    for number in range(12):
        folder, _ = cache.folder("builds", str(number), lambda _: None)
        if number < 2:
            os.utime(folder.with_suffix(".done"), (0, time.time() - 10 * 86400))
    kept = {int(path.name) for path in (tmp_path / "builds").iterdir() if path.is_dir()}
    assert kept == set(range(2, 12))


def test_a_folder_that_was_left_half_made_is_made_again(tmp_path):
    write(tmp_path, {"builds/key/half": ""})
    folder, reused = Cache(tmp_path).folder("builds", "key", lambda new: (new / "whole").touch())
    assert (reused, [path.name for path in folder.iterdir()]) == (False, ["whole"])


def test_only_the_bytecode_of_tracked_files_is_forgotten_whatever_their_names(tmp_path):
    cache, checkout = Cache(tmp_path / "cache"), tmp_path / "repo"
    place, tag = cache.bytecode / checkout.relative_to("/"), sys.implementation.cache_tag
    kept = f"a.other.{tag}.pyc"
    names = [kept, f"a.{tag}.opt-1.pyc", f"b.c.{tag}.pyc", f"b.c.{tag}-pytest-9.2.0.pyc"]
    write(place, dict.fromkeys(names, ""))
    cache.forget_bytecode(checkout, {"a.py", "b.c.py"})
    assert [path.name for path in place.iterdir()] == [kept]


def test_an_overlay_compiles_only_what_it_changes(tmp_path):
    site, bytecode = tmp_path / "site", tmp_path / "bytecode"
    write(site, {f"torch/{name}.py": "VALUE = 1" for name in ("__init__", "a", "b", "deep/c")})

    def look(root):
        code = "import torch.a, torch.b, torch.deep.c; print(torch.a.VALUE, torch.b.VALUE)"
        command = [sys.executable, "-Sv", "-c", code]
        done = subprocess.run(
            command, env=jobs.environment([root], bytecode), capture_output=True, text=True
        )
        return done.stdout.split(), re.findall(r"# created .*/torch/(\w+)", done.stderr)

    assert look(site) == (["1", "1"], ["__init__", "a", "b", "deep"])
    for value in ("2", "3"):
        (view := tmp_path / value).mkdir()
        overlay.lay(site, {"torch/a.py": f"VALUE = {value}".encode()}, view)
        overlay.share_bytecode(view, bytecode)
        assert look(view) == ([value, "1"], ["a"])
    assert look(site) == (["1", "1"], [])
