"""The pages in headless Chromium."""

import json
import os
import shutil
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from bot.flows.sweeps.running import PlanSweep
from bot.model import Conflict, Pick, Prerequisite, Resolution, Status
from bot.service.dashboard.matrix import PAGE
from bot.store import backports
from bot.store.tables import SweepRow
from tests.service.dashboard_site import NEW, OLD, REPO, TOKEN, ago, open_site, sha
from tests.support.ledger import opened

HTML = (
    """</title></pre>"'><b id=planted>bold</b><script>window.ran = 1</script> &amp; {{ 7 * 7 }}"""
)
# The least contrast of any text against what is behind it, by WCAG's formula.
LEAST_CONTRAST = """() => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const light = (colour) => {
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(v => v / 255)
            .map(v => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const behind = (e) => {
        const colour = getComputedStyle(e).backgroundColor;
        return colour == "rgba(0, 0, 0, 0)" ? behind(e.parentElement) : colour;
    };
    return Math.min(...[...document.body.querySelectorAll("*")].map(e => {
        const ratio = light(getComputedStyle(e).color) / light(behind(e));
        return Math.max(ratio, 1 / ratio);
    }));
}"""


@pytest.fixture
def browser():
    """Ask for it after `world`: the service does not start beside Playwright's event loop."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@contextmanager
def visiting(browser, url, **options):
    """A tab that must ask nothing of any other site, and break no rule of the page's policy."""
    with browser.new_context(base_url=url, **options) as context:
        page, asked, messages = context.new_page(), [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: messages.append(message.text))
        yield page
    assert [each for each in asked if not each.startswith(url) or TOKEN in each] == []
    assert [message for message in messages if "Content Security Policy" in message] == []


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    """A site with HTML and a long word wherever people's text goes, and its pages."""
    text = f"{HTML} {'long' * 40}"
    with open_site(tmp_path_factory.mktemp("site")) as site:
        fix = site.fix(text, url="javascript:window.ran=1")
        pick = Pick(
            Status.CONFLICT,
            text,
            sha(1),
            (Conflict(text, sha(2), True, text),),
            (Resolution(*[text] * 6),),
            (Prerequisite(sha(3), text, None, 1, 2),),
        )
        gate = {"headline": text, "waits_for": ["approval"], "queued_at": ago(hours=1)}
        backport = site.backport(fix, pick=pick, gate=gate, reverted_by=sha(4))
        site.backport(fix, 'release/"><b/id=planted>', "merged", gate={"alarm": text})
        for minor, state in enumerate(("present", "closed", "refused", "opening", "open") * 2):
            site.backport(fix, f"release/1.{minor}", state)
        many = {f"check {n}": "passed" for n in range(15)}
        run = site.run(backport, "after", {HTML: f"failed: {text}", **many}, log=text)
        site.run(backport, "before", {HTML: "passed", **many})
        site.run(backport, "after", name=text)
        backports.note(site.db, REPO, backport.number, text, "maintainer")
        site.job(text)
        site.add(SweepRow(repo=REPO, name=text, problem=text, counts={NEW: {"conflict": 2}}))
        pages = ["/", "/waiting", "/sweeps", "/jobs", f"/backports/{backport.id}"]
        site.cell(fix, "skipped", OLD, reason=text)
        pages += [f"/fixes/{fix.id}", f"/branches/{REPO}/{OLD}"]
        yield site, [*pages, f"/runs/{run.id}"]


def assert_is_only_text(page, selector="main"):
    assert HTML in page.locator(selector).inner_text()
    assert page.locator("#planted, script, [href^=javascript]").count() == 0
    assert page.evaluate("window.ran") is None


def test_html_in_a_real_title_and_a_real_log_stays_text(world, browser):
    command = json.dumps([sys.executable, "-c", f"print({HTML!r}); exit(1)"])
    world.policy(f'[[gate.validation]]\nname = "unit"\ncommand = {command}\n')
    world.backport({"a.txt": "fixed\n"}, title=HTML)

    with visiting(browser, world.service.url) as page:
        page.goto("/")
        assert_is_only_text(page, "tbody th")
        page.get_by_role("link", name="failed", exact=True).click()
        assert_is_only_text(page, "h1")
        assert_is_only_text(page, "pre.log")
        assert HTML in page.title()
        page.get_by_role("link", name="and its log").click()
        assert_is_only_text(page, "pre.log")
        page.get_by_role("link", name="Waiting").click()
        assert_is_only_text(page, "#other")


def test_html_stays_text_on_every_page_without_the_policys_help(browser, crowded):
    site, pages = crowded
    with visiting(browser, site.url, bypass_csp=True) as page:
        for address in pages:
            page.goto(address)
            assert_is_only_text(page)
        page.goto("/")
        page.get_by_label("Search").fill(HTML)
        page.get_by_role("button", name="Filter").click()
        assert page.get_by_label("Search").input_value() == HTML
        assert_is_only_text(page, "tbody th")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 800), ("light", 340)])
def test_every_page_fits_and_is_legible(browser, crowded, scheme, width):
    site, pages = crowded
    viewport = {"width": width, "height": 800}
    with visiting(browser, site.url, color_scheme=scheme, viewport=viewport) as page:
        for address in pages:
            page.goto(address)
            assert page.evaluate("document.documentElement.scrollWidth") <= width, address
            assert page.evaluate(LEAST_CONTRAST) >= 4.5, address
        red = page.evaluate(r"+getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]")
        assert (red < 128) == (scheme == "dark")


def test_log_in_filter_page_and_log_out_without_javascript(browser, tmp_path):
    with open_site(tmp_path, dashboard_token=TOKEN) as site:
        for index in range(PAGE + 2):
            site.backport(site.fix(f"Fix {index}"), NEW if index else OLD, "merged")
        site.backport(site.fix("Not merged"), NEW)

        with visiting(browser, site.url, java_script_enabled=False) as page:
            page.goto(f"/?branch={NEW}")
            for token in ("wrong", TOKEN):
                assert page.locator("table").count() == 0
                assert page.get_by_role("alert").count() == (token == TOKEN)
                page.get_by_label("Token").fill(token)
                page.get_by_role("button", name="Log in").click()
            assert page.locator("[name=branch]").input_value() == NEW
            page.locator("[name=state]").select_option("merged")
            page.get_by_role("button", name="Filter").click()
            assert page.locator("tbody tr").count() == PAGE
            page.get_by_role("link", name="Older").click()
            assert page.locator("tbody .title").all_inner_texts() == ["Fix 1"]
            page.get_by_role("link", name="Newer").click()
            assert page.locator("tbody .title").first.inner_text() == f"Fix {PAGE + 1}"
            page.get_by_role("button", name="Log out").click()
            assert page.get_by_role("heading").inner_text() == "Log in"


def test_each_page_follows_a_fix_from_missing_to_merged_to_reverted(world, browser):
    maintainer, files = world.maintainer, {"a.txt": "fixed\n"}
    sweep = f'[[sweep]]\nname = "fixes"\nfrom = "main"\nonto = ["{NEW}"]\nlimit = 0'
    world.policy(f'[[gate.validation]]\nname = "unit"\ncommand = ["true"]\n{sweep}')
    maintainer.api("POST", "git/refs", ref="refs/tags/v1", sha=maintainer.head(NEW))
    source = world.developer.land(files, "Fix the handle")
    world.developer.land(files, "Fix the handle", base=OLD)
    world.periodic_look()

    def states(page):
        """What each page says about the fix on NEW, reached by its links and forms."""
        world.run(PlanSweep(repo=REPO, name="fixes"))
        page.goto("/")
        page.get_by_label("Search").fill(f"#{source}")
        page.get_by_role("button", name="Filter").click()
        said = [page.locator(f"td[data-label='{NEW}']").first.inner_text().split()[0]]
        page.get_by_role("link", name="Fix the handle", exact=True).click()
        branch = page.get_by_role("link", name=NEW)
        said.append(page.get_by_role("row").filter(has=branch).locator(".badge").inner_text())
        branch.click()
        assert maintainer.head(NEW)[:12] in page.locator("main > p").first.inner_text()
        said.append(" ".join(page.locator("#older .badge").all_inner_texts()))
        page.get_by_role("link", name="Where").click()
        page.get_by_label("Fix").fill(f"#{source}")
        page.get_by_label("Branches or tags").fill(f"{NEW} v*")
        page.get_by_role("button", name="Ask git").click()
        said.append(" ".join(page.locator("tbody .badge").all_inner_texts()))
        page.get_by_role("link", name="Sweeps").click()
        page.locator("dd .badge").click()
        said.append(page.locator("tbody .badge").inner_text())
        page.get_by_role("link", name="Notes").click()
        page.get_by_label("Range").fill(f"v1..{NEW}")
        page.get_by_role("button", name="Write").click()
        is_in_git = maintainer.files(NEW)["a.txt"] == files["a.txt"]
        assert (f"from #{source}" in page.locator("pre").inner_text()) == is_in_git
        return is_in_git, said

    def approved(number, command):
        (made,) = opened(world.say(maintainer, number, command))
        maintainer.approve(made)
        world.settle()
        return made

    with visiting(browser, world.service.url) as page:
        assert states(page) == (
            False,
            ["missing", "missing", "missing", "missing missing", "ready"],
        )
        page.goto(f"/sweeps/{REPO}/fixes")
        backport = approved(source, page.locator(".command").inner_text())
        assert states(page) == (True, ["merged", "merged", "", "present missing", "already there"])
        approved(backport, "!revert it hangs")
        assert states(page) == (False, ["reverted"] * 3 + ["reverted missing", "declined"])
        page.goto(f"/pulls/{REPO}/{backport}")
        assert maintainer.head(NEW)[:12] in page.locator("#evidence").inner_text()


def test_a_page_agrees_with_itself_after_back_and_after_a_mistake(browser, tmp_path):
    conflict = Pick(Status.CONFLICT, "", sha(1), (Conflict("a.txt", sha(2), True),))
    with open_site(tmp_path) as site, visiting(browser, site.url) as page:
        site.backport(site.fix("Merged"), NEW, "merged")
        stuck = site.backport(site.fix("Stuck"), OLD, pick=conflict)
        page.goto("/")
        page.locator("[name=state]").select_option("merged")
        page.get_by_label("Search").fill("Merged")
        page.get_by_role("button", name="Filter").click()
        assert page.locator("tbody tr").count() == 1
        page.go_back()
        shown = (page.locator(f"[name={name}]").input_value() for name in ("state", "search"))
        assert (*shown, page.locator("tbody tr").count()) == ("", "", 2)

        page.locator("[name=state]").select_option("missing")
        page.get_by_role("button", name="Filter").click()
        assert "Choose the branch" in page.get_by_role("alert").inner_text()
        page.locator("[name=branch]").select_option(NEW)
        page.get_by_role("button", name="Filter").click()
        assert page.locator("tbody .title").all_inner_texts() == ["Stuck"]

        page.goto(f"/backports/{stuck.id}")
        assert "git cherry-pick" in page.locator("#recipe pre").first.inner_text()
        assert page.goto("/wating").status == 404
        page.get_by_role("link", name="Back to the matrix").click()
        assert site.get("/api/wating").json() == {"detail": "There is no page at this address."}
