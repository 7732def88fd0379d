from bot.flows.wording.evidence import results
from bot.gate.comparison import Evidence, judge
from bot.gate.decision import Trial
from bot.gate.evidence import Check, Report
from bot.limits import BODY_CHARS
from bot.policy import Validation


def text_of(**machines):
    """Each machine has its tests, as a name and then a failure's reason before and after."""
    trials = []
    for machine, tests in machines.items():
        validation = Validation(name=f"unit/{machine}", command=["x"], junit="x", reruns=0)
        sides = []
        for side in (1, 0):
            checks = [
                Check(name=name, status="failed" if why[side] else "passed", reason=why[side])
                for name, why in tests.items()
            ]
            sides.append(Evidence(Report(checks=checks), url=f"https://ci.example/{machine}{side}"))
        trials.append(Trial(validation, *sides))
    return results(trials, [judge(t.validation, t.after, t.before, ()) for t in trials])


def test_changes_come_first_with_a_column_for_each_machine_and_the_rest_is_folded():
    same = {"old": ("known", "known"), "fine": ("", ""), "mended": ("was", "")}
    text = text_of(mi300=same | {"add": ("", "")}, navi=same | {"add": ("", "1 != 2\n\nthe trace")})
    shown, _, folded = text.partition("<details>")
    assert [line for line in shown.splitlines() if line.startswith("| ")][::2] == [
        "| test | mi300 before | mi300 after | navi before | navi after | note |",
        "| `add` | passed | passed | passed | failed | **regression** (navi): 1 \\!= 2 |",
    ]
    assert "| `mended` | failed | passed | failed | passed | fixed by this PR |" in shown
    assert (
        "| `old` | failed | failed | failed | failed | fails on the target too: known |" in folded
    )
    assert "the trace\n```" in folded and "[The whole log](https://ci.example/navi1)" in folded


def test_a_runs_words_stay_text():
    text = text_of(a={"x|</details>": ("", "@all | <img>\n```\n# title"), "ok": ("", "")})
    assert "@all" not in text
    assert "| `x\\|</details>` |" in text and "\nx\\|\\</details\\>\n" in text
    assert "````\n@\u200ball | <img>\n```\n# title\n````" in text


def test_any_number_of_long_failures_fits_in_a_check_and_says_what_is_left_out():
    tests = {f"{'é' * 300}{n}": ("", f"{'ü' * 1000}\n\n{'x' * 3000}") for n in range(200)}
    tests |= {f"passes{n}": ("", "") for n in range(1000)}
    text = text_of(**{f"gfx{n}": tests for n in range(4)})
    assert len(text.encode()) < BODY_CHARS
    assert text.count("<details>") == text.count("</details>") > 1
    rows = text.count("**regression**")
    assert rows and f"And {200 - rows} more" in text
