import re
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from bot.redact import redact
from bot.service.settings import Settings, SettingsError, load_settings, variable


@pytest.fixture(scope="module")
def key():
    encoding = (serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL)
    pem = rsa.generate_private_key(65537, 2048).private_bytes(
        *encoding, serialization.NoEncryption()
    )
    return pem.decode()


@pytest.fixture
def load(monkeypatch, tmp_path):
    def load(**variables):
        for name, value in {"data_dir": tmp_path, **variables}.items():
            monkeypatch.setenv(variable(name), str(value))
        return load_settings()

    return load


def test_defaults_keep_to_this_machine(load, tmp_path):
    settings = load(port="", owners=" ")
    assert (settings.on_loopback, settings.port, settings.owners) == (True, 8080, ())
    assert settings.database == f"sqlite:///{tmp_path}/pickgate.sqlite"
    assert not settings.serves("rocm/apex")


def test_options_win_over_variables_and_variables_over_the_file(load, tmp_path):
    (tmp_path / "settings.env").write_bytes(
        b"\xef\xbb\xbf# mine\r\nPICKGATE_PORT=1\r\nexport PICKGATE_WORKERS='2'\r\n"
        b"PICKGATE_POLICY_DIR=rules\r\nPICKGATE_WEBHOOK_SECRET=a${HOME}b\r\n"
    )
    settings = load(port=3)
    assert (settings.port, settings.workers, settings.policy_dir) == (3, 2, tmp_path / "rules")
    assert settings.secret("webhook_secret") == "a${HOME}b"
    assert (load_settings(port=4).port, load_settings(port=None).port) == (4, 3)


@pytest.mark.parametrize(
    "name", ["private_key", "webhook_secret", "dashboard_token", "token", "database_url"]
)
def test_a_secret_comes_from_a_file_and_is_masked(load, tmp_path, name):
    (tmp_path / "settings.env").write_text(f"{variable(name)}=stored-before\n")
    (tmp_path / "secret").write_text(f"planted-{name}\r\n")
    settings = load(**{f"{name}_file": tmp_path / "secret"})
    assert settings.secret(name) == f"planted-{name}"
    assert "planted" not in repr(settings) + redact(f"it is planted-{name}.")


def test_a_databases_password_is_masked_on_its_own(load):
    load(database_url="postgresql://bot:planted%2Fword@db/bot")
    assert "planted" not in redact("planted/word and planted%2Fword")


def test_githubs_own_variables_stand_in_for_the_token(load, monkeypatch):
    with pytest.raises(SettingsError, match="PICKGATE_TOKEN, GITHUB_TOKEN or GH_TOKEN"):
        load().secret("token")
    for name in ("GH_TOKEN", "GITHUB_TOKEN", "PICKGATE_TOKEN"):
        monkeypatch.setenv(name, f"planted-in-{name}")
        assert load().secret("token") == f"planted-in-{name}"


def test_owners_are_whole_names_in_any_case(load):
    settings = load(owners="ROCm, @ann bob")
    assert settings.owners == ("rocm", "ann", "bob")
    assert settings.serves("rOCM/apex")
    assert not settings.serves("rocm-fans/apex")


@pytest.mark.parametrize(
    ("api", "web"),
    [
        ("https://api.github.com/", "https://github.com"),
        ("https://api.corp.test/api/v3", "https://api.corp.test"),
        ("https://api.acme.ghe.com", "https://acme.ghe.com"),
        ("http://127.0.0.1:81", "http://127.0.0.1:81"),
    ],
)
def test_the_web_address_follows_from_the_apis(load, api, web):
    assert load(api_url=api).web_url == web


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"port": "http"}, "PICKGATE_PORT: .*integer"),
        ({"workers": "0"}, "PICKGATE_WORKERS: .*1"),
        ({"write_interval": "inf"}, "PICKGATE_WRITE_INTERVAL: .*finite"),
        ({"owners": "*"}, "PICKGATE_OWNERS: '\\*' is not"),
        ({"owners": "rocm/apex"}, "PICKGATE_OWNERS: 'rocm/apex' is not"),
        ({"api_url": "ghe.test"}, "PICKGATE_API_URL: expected"),
        ({"api_url": "https://github.com"}, "is at https://api.github.com"),
        ({"api_url": "https://u:planted@ghe.test"}, "no credentials"),
        ({"token": "planted\nline"}, "PICKGATE_TOKEN: must be ASCII"),
        ({"dashboard_token": "planted"}, "PICKGATE_DASHBOARD_TOKEN: must have at least 16"),
        ({"token": "planted", "token_file": "x"}, "not both"),
        ({"token_file": "planted-by-mistake"}, "PICKGATE_TOKEN_FILE names can't be read"),
        ({"token_file": "/dev/null"}, "is empty"),
        ({"token_file": "/dev/zero"}, "too large"),
    ],
)
def test_a_bad_value_names_its_variable_and_shows_no_secret(load, variables, message):
    with pytest.raises(SettingsError, match=message) as caught:
        load(**variables)
    assert "planted" not in str(caught.value)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("PICKGATE_OWNER=a", "Did you mean PICKGATE_OWNERS"),
        ("PICKGATE_PORT: 1", "line 1: expected"),
        ("PICKGATE_DATA_DIR=/srv", "only in the environment"),
    ],
)
def test_a_mistake_in_the_file_is_refused(load, tmp_path, line, message):
    (tmp_path / "settings.env").write_text(line)
    with pytest.raises(SettingsError, match=message):
        load()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, "") for name in ("app_id", "private_key", "webhook_secret", "owners")),
        ("private_key", "key.pem"),
        ("policy_dir", "absent"),
    ],
)
def test_the_service_refuses_to_start_without_what_it_needs(load, key, name, value):
    one_line_key = key.replace("\n", "\\n")
    load(app_id=1, private_key=one_line_key, webhook_secret="s", owners="a").check_can_serve()
    with pytest.raises(SettingsError, match=variable(name)):
        load(**{name: value}).check_can_serve()


def test_the_manual_lists_exactly_the_settings():
    manual = (Path(__file__).parents[2] / "docs/setup.md").read_text()
    listed = re.findall(r"^\| `(PICKGATE_\w+)`", manual, re.MULTILINE)
    assert sorted(listed) == sorted(map(variable, Settings.model_fields))
