import json
import re
import stat
from pathlib import Path

import httpx
import pytest

from bot.github import App
from bot.model import PickgateError
from bot.sandbox.sandbox import Sandbox
from bot.service.listening import listen, serving
from bot.service.settings import load_settings
from bot.service.setup.manifest import EVENTS, OPTIONAL_EVENTS, PERMISSIONS, Registration
from bot.service.setup.storing import check_can_store
from bot.service.setup.visit import Visit
from tests.service.setup.user import browse, printed_address, running, submit

HOOK = "http://127.0.0.1:9"


@pytest.fixture(scope="module")
def github(tmp_path_factory):
    with Sandbox(tmp_path_factory.mktemp("github")) as sandbox:
        sandbox.add_repo("ROCm/apex", installed=False)
        yield sandbox


@pytest.fixture
def visit(github, tmp_path):
    settings = load_settings(data_dir=tmp_path, api_url=github.url, port=0)
    visit = Visit(Registration(settings, HOOK, None))
    with listen(settings) as listener, serving(visit.pages, listener) as visit.address:
        yield visit


def test_setup_leaves_all_that_serve_needs_and_shows_no_secret(github, tmp_path):
    folder = tmp_path / "new/data"
    words = ("setup", "--url", f"{HOOK}/webhook/", "--org", "ROCm")
    with running(*words, data_dir=folder, api_url=github.url, port=0) as setup:
        done = browse(submit(browse(printed_address(setup))))
        output = setup.stdout.read()
        assert setup.wait() == 0
    assert done.link in output
    assert "ROCm/apex" in browse(done.link).text

    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    assert set(modes) == {"settings.env", "private-key.pem", "webhook-secret", "dashboard-token"}
    assert set(modes.values()) == {0o600}
    moved = folder.rename(tmp_path / "moved")
    settings = load_settings(data_dir=moved)
    settings.check_can_serve()
    assert settings.owners == ("rocm",)
    assert f"PICKGATE_API_URL={github.url}\n" in (moved / "settings.env").read_text()
    for name in ("private_key", "webhook_secret", "dashboard_token"):
        assert settings.secret(name)[-40:] not in output + done.text
    with App(github.url, settings.app_id, settings.secret("private_key")) as app:
        assert app.info().permissions == {name: level for name, (level, _) in PERMISSIONS.items()}
        assert set(app.info().events) == {*EVENTS, *OPTIONAL_EVENTS}


def test_only_the_browser_that_started_can_finish(visit, tmp_path):
    assert browse(f"{visit.address}/setup/guess").status == 404
    back = submit(browse(visit.address + visit.path))
    for state in ("", "guess", "%C3%A9"):
        assert browse(re.sub("state=.*", f"state={state}", back)).status == 403
    assert list(tmp_path.iterdir()) == []
    assert browse(back).status == 200


def test_a_bad_code_is_shown_as_text_and_the_right_one_still_works(visit):
    back = submit(browse(visit.address + visit.path))
    refused = browse(back.replace("code=", "code=<script>"))
    assert (refused.status, "<script>" in refused.text) == (502, False)
    assert not visit.stored.is_set()
    assert [browse(back).status, browse(back).status] == [200, 200]


def test_secrets_that_could_not_be_stored_are_stored_at_a_reload(visit, tmp_path):
    (tmp_path / "webhook-secret").mkdir()
    back = submit(browse(visit.address + visit.path))
    assert "Cannot write to" in browse(back).text
    (tmp_path / "webhook-secret").rmdir()
    assert browse(back).status == 200
    load_settings(data_dir=tmp_path).check_can_serve()


def test_the_operators_own_lines_are_kept(visit, tmp_path):
    (tmp_path / "settings.env").write_text("# few cores\nPICKGATE_WORKERS=2\nPICKGATE_APP_ID=")
    browse(submit(browse(visit.address + visit.path)))
    text = (tmp_path / "settings.env").read_text()
    assert text.startswith("# few cores\nPICKGATE_WORKERS=2\n")
    assert text.count("PICKGATE_APP_ID") == 1
    assert load_settings(data_dir=tmp_path).owners == ("maintainer",)


def test_a_webhook_that_comes_during_setup_is_told_to_wait(visit):
    assert httpx.post(f"{visit.address}/webhook", trust_env=False).status_code == 503


def test_the_way_back_follows_a_tunnel(visit):
    tunnel = visit.address.replace("127.0.0.1", "localhost")
    manifest = json.loads(browse(tunnel + visit.path).fields["manifest"])
    assert manifest["redirect_url"].startswith(tunnel)
    assert manifest["hook_attributes"]["url"] == f"{HOOK}/webhook"


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("settings.env", "PICKGATE_APP_ID=7", "already set up"),
        ("private-key.pem", "an older key", "would be overwritten"),
    ],
)
def test_an_existing_app_is_never_overwritten(tmp_path, file, text, message):
    (tmp_path / file).write_text(text)
    with pytest.raises(PickgateError, match=message):
        check_can_store(load_settings(data_dir=tmp_path))


@pytest.mark.parametrize(
    ("url", "org", "message"),
    [
        ("bot.test", None, "such as https://HOST"),
        ("https://bot.test:x", None, "such as https://HOST"),
        ("http://localhost:8080", None, "GitHub can't reach localhost"),
        ("https://bot.test", "ROCm/apex", "not an organisation"),
    ],
)
def test_bad_options(tmp_path, url, org, message):
    with pytest.raises(PickgateError, match=message):
        Registration(load_settings(data_dir=tmp_path, api_url="https://ghe.test/api/v3"), url, org)


@pytest.mark.parametrize(("owners", "public"), [("", False), ("rocm", False), ("rocm,amd", True)])
def test_on_an_enterprise_server_and_for_several_owners(tmp_path, owners, public):
    settings = load_settings(data_dir=tmp_path, api_url="https://ghe.test/api/v3", owners=owners)
    registration = Registration(settings, "https://bot.test", "ROCm")
    assert registration.form_url == "https://ghe.test/organizations/ROCm/settings/apps/new"
    assert registration.manifest("back")["public"] is public


def test_the_manual_lists_the_permissions_and_events():
    manual = (Path(__file__).parents[3] / "docs/setup.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \| (read|write) \| (.*) \|$", manual, re.MULTILINE)
    assert {name: (level, purpose) for name, level, purpose in rows} == PERMISSIONS
    assert all(f"`{event}`" in manual for event in (*EVENTS, *OPTIONAL_EVENTS))
