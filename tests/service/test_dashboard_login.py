"""Who gets to see the dashboard."""

import asyncio
import logging
from datetime import timedelta

import httpx
import pytest

from bot.service.dashboard import access
from tests.service.dashboard_site import REPO, TOKEN, ago, open_site

PRIVATE = "A private title"


@pytest.fixture
def locked(tmp_path):
    with open_site(tmp_path, dashboard_token=TOKEN) as site:
        yield site


@pytest.fixture
def unlocked(tmp_path):
    with open_site(tmp_path) as site:
        yield site


def addresses(site):
    backport = site.backport(site.fix(PRIVATE), gate={})
    pages = ["/waiting", "/sweeps", "/jobs", f"/backports/{backport.id}"]
    pages += [f"/pulls/{REPO}/{backport.number}", f"/runs/{site.run(backport, 'after').id}"]
    return ["/", "/api/matrix", *pages, *(f"/api{page}" for page in pages)]


def log_in(site, token=TOKEN, headers=None, **fields):
    return site.client.post("/login", data={"token": token, **fields}, headers=headers)


def test_with_a_token_every_address_needs_it_even_on_loopback(locked):
    for address in addresses(locked):
        for header in ("", "Bearer", "Bearer wrong", f"Bearer {TOKEN}x", f"Basic {TOKEN}"):
            refused = locked.client.get(address, headers={"Authorization": header})
            assert (refused.status_code, PRIVATE in refused.text) == (401, False)
        answer = locked.client.get(address, headers={"Authorization": f"Bearer {TOKEN}"})
        assert (answer.status_code, answer.headers["cache-control"]) == (200, "no-store")
        assert answer.headers["content-security-policy"].startswith("default-src 'none';")
    assert locked.get("/healthz").status_code == 200


def test_the_token_is_not_taken_from_an_address_nor_repeated_nor_logged(locked, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    answers = [locked.get("/", token=TOKEN), log_in(locked, f"{TOKEN}é"), log_in(locked)]

    assert [answer.status_code for answer in answers] == [401, 401, 303]
    assert "a login to the dashboard failed" in caplog.text
    assert TOKEN not in caplog.text + "".join(f"{a.text}{a.headers.raw}" for a in answers)


def test_the_form_gives_a_cookie_that_scripts_and_other_sites_do_not_get(locked):
    answer = log_in(locked, f" {TOKEN}\n", next="/waiting?repo=a%2Fb")

    assert answer.headers["location"] == "/waiting?repo=a%2Fb"
    attributes = set(answer.headers["set-cookie"].split("; "))
    assert {"HttpOnly", "SameSite=lax"} <= attributes
    assert "Secure" not in attributes
    assert locked.get("/").status_code == 200
    locked.client.post("/logout")
    assert locked.get("/").status_code == 401
    assert "Secure" in log_in(locked, headers={"X-Forwarded-Proto": "https"}).headers["set-cookie"]


def test_a_login_leads_only_to_this_site(locked):
    for onward in ("https://elsewhere.example", "//elsewhere.example", "/\\x", "/\t/x", "/a\nb"):
        assert log_in(locked, next=onward).headers["location"] == "/"


def test_a_form_that_is_malformed_or_too_large_logs_nobody_in(locked):
    for body in (b"", b"\xff\xfe=%ff", f"token={TOKEN}&rest={'x' * 200_000}".encode()):
        assert locked.client.post("/login", content=body).status_code == 401
    assert locked.client.get("/", headers={"Cookie": "pickgate_login=a.b.c"}).status_code == 401


def test_a_login_holds_for_other_processes_until_the_token_changes(locked, tmp_path):
    cookie = {"Cookie": log_in(locked).headers["set-cookie"].split(";")[0]}

    for token, status in ((TOKEN, 200), (f"another-{TOKEN}", 401)):
        with open_site(tmp_path, dashboard_token=token) as other:
            assert other.client.get("/", headers=cookie).status_code == status


@pytest.mark.parametrize(("age", "status"), [(timedelta(13), 200), (timedelta(15), 401)])
def test_a_login_lasts_two_weeks(locked, monkeypatch, age, status):
    monkeypatch.setattr(access, "now", lambda: ago(days=0) - age)
    log_in(locked)

    assert locked.get("/").status_code == status


def test_without_a_token_loopback_names_are_answered(unlocked):
    for host in ("localhost", "LOCALHOST:8080", "127.0.0.1:1", "[::1]:8080"):
        assert unlocked.client.get("/", headers={"Host": host}).status_code == 200
    assert "set-cookie" not in log_in(unlocked, "").headers


def test_without_a_token_a_proxy_or_another_name_is_told_to_set_one(unlocked):
    hosts = ("bot.example", "localhost.bot.example", "127.0.0.1.bot.example", "x@localhost")
    forwarding = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via")
    for headers in [*({"Host": h} for h in hosts), *({name: "127.0.0.1"} for name in forwarding)]:
        for address in ("/", "/api/matrix"):
            answer = unlocked.client.get(address, headers=headers)
            assert answer.status_code == 403, headers
            assert "PICKGATE_DASHBOARD_TOKEN" in answer.text


def test_without_a_token_a_service_that_is_set_to_listen_widely_shows_nothing(tmp_path):
    with open_site(tmp_path, host="0.0.0.0") as site:
        assert {site.get(address).status_code for address in addresses(site)} == {403}


@pytest.mark.parametrize(("peer", "status"), [("127.0.0.1", 200), ("192.0.2.1", 403)])
def test_without_a_token_the_peer_has_to_be_loopback(unlocked, peer, status):
    async def ask():
        # No socket: the application is called directly, and told who its peer is.
        transport = httpx.ASGITransport(unlocked.app, client=(peer, 1))
        async with httpx.AsyncClient(transport=transport) as client:
            return await client.get("http://localhost/")

    assert asyncio.run(ask()).status_code == status
