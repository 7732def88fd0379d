"""`pickgate score`, and what `pick` and `finish` say about a backport."""

from tests.support.forked import run_pickgate
from tests.support.picks import pickgate, released, rows
from tests.support.repos import lines
from tests.support.resolvers import BASE, FIX, RESOLVED, RESOLVES, TARGET, program


def test_the_rules_and_a_resolver_are_scored_on_past_backports(tmp_path):
    history = released(tmp_path / "repo")
    history.commit("Add total", {"m.py": BASE})
    hard = history.commit("Add", {"m.py": FIX})
    easy = history.commit("Three", {"a.txt": lines(l3="fix")})
    clean = history.commit("New", {"new.txt": "new\n"})
    history.commit("Drift", {"m.py": TARGET, "a.txt": lines(l4="drift")}, on="rel")
    for source, files in (
        (hard, {"m.py": RESOLVED}),
        (easy, {"a.txt": lines(l3="other", l4="drift")}),
        (clean, {"new.txt": "new\n"}),
    ):
        history.commit(f"Backport\n\n(cherry picked from commit {source})", files)
    objects = history.git("count-objects")

    done = pickgate(history, "score", "--json", "--resolver", str(program(tmp_path, RESOLVES)))
    assert [(row["source"], row["by"], row["matched"]) for row in rows(done)] == [
        (easy, "rules", False),
        (hard, "resolver", True),
    ]
    assert "The rules resolved 1 of 2 conflicts (50%), and 0" in pickgate(history, "score").stdout
    assert history.git("count-objects") == objects
    for arguments, said in (
        (["main"], "No past backport conflicts"),
        (["nowhere"], "There is no branch"),
        (["--resolver", "no-such-agent"], "was not found"),
    ):
        done = pickgate(history, "score", *arguments)
        assert (done.returncode, said in done.stderr) == (2, True)


def test_a_clean_pick_stays_gits_own_and_gets_its_warning(tmp_path):
    history = released(tmp_path)
    history.commit("Add a module", {"new.py": "x = 1\n"})
    fix = history.commit("Use it", {"use.py": "import new\n"})
    (row,) = rows(pickgate(history, "pick", fix, "--onto", "rel", "--json", "--dry-run"))
    assert (row["status"], row["differences"]) == ("clean", [])
    assert [(one["path"], one["kind"]) for one in row["warnings"]] == [("use.py", "import")]
    assert history.git("diff", "--name-only", "rel", row["commit"]) == "use.py"
    said = pickgate(history, "pick", fix, "--onto", "rel").stdout
    assert "Identical to the source." in said and "Warning: use.py: It imports new" in said
    (row,) = rows(pickgate(history, "pick", "--stdin", "--json", "--dry-run", stdin=f"{fix} rel\n"))
    assert (row["status"], row["warnings"]) == ("clean", None)


def test_finish_shows_what_was_left_out_and_records_why(tmp_path):
    history = released(tmp_path / "repo")
    history.git("config", "user.name", "Dana")
    history.git("config", "user.email", "dana@example.com")
    fix = history.commit("Fix", {"a.txt": lines(l3="take_the_lock()\nflush_the_cache()")})
    history.commit("Drift", {"a.txt": lines(l3="drift")}, on="rel")
    (row,) = rows(pickgate(history, "pick", fix, "--onto", "rel", "--json"))
    folder = tmp_path / "work"
    pickgate(history, "resolve", row["branch"], "--worktree", str(folder))
    (folder / "a.txt").write_text(lines(l3="drift\ntake_the_lock()"))
    done = run_pickgate("finish", "--worktree", str(folder), "--why", "rel has no cache")
    assert "a.txt:3: left out" in done.stdout and "+flush_the_cache()" in done.stdout
    assert history.message(row["branch"]).endswith(")\nBackport-note: rel has no cache\n")
