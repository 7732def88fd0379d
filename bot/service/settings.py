"""The operator's settings: PICKGATE_* variables, over the file that `pickgate setup` writes."""

import ipaddress
import os
import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import unquote, urlsplit

from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from bot.git.signing import SigningKey
from bot.limits import CACHE_GIB
from bot.model import PickgateError
from bot.names import OWNER
from bot.redact import keep_secret

PREFIX = "PICKGATE_"
SETTINGS_FILE = "settings.env"

_SECRETS = (
    "private_key",
    "webhook_secret",
    "dashboard_token",
    "token",
    "database_url",
    "signing_key",
)
_SHORTEST_TOKEN = 16
_SECRET_BYTES = 64 * 1024
_NEEDED_TO_SERVE = ("app_id", "private_key", "webhook_secret", "owners")


class SettingsError(PickgateError):
    pass


def _usual_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share").expanduser() / "pickgate"


class Settings(BaseSettings):
    """All that the operator can set. `load_settings` makes one, and explains what is wrong."""

    model_config = SettingsConfigDict(frozen=True, hide_input_in_errors=True, allow_inf_nan=False)

    app_id: Annotated[int, Field(gt=0)] | None = None
    private_key: SecretStr | None = None
    webhook_secret: SecretStr | None = None
    dashboard_token: SecretStr | None = None
    token: SecretStr | None = None
    database_url: SecretStr | None = None
    signing_key: SecretStr | None = None
    signing_email: str = Field(default="", validate_default=True)
    api_url: str = "https://api.github.com"
    owners: tuple[str, ...] = ()
    data_dir: Path = Field(default_factory=_usual_data_dir)
    policy_dir: Path | None = None
    host: str = "127.0.0.1"
    port: int = Field(default=8080, ge=0, le=65535)
    dashboard_url: Annotated[str, Field(pattern=r"^(https?://[\w.:\[\]-]+/?)?$")] = ""
    write_interval: float = Field(default=1, ge=0)
    workers: int = Field(default=8, ge=1, le=256)
    look_interval: float = Field(default=300, gt=0)
    takeover_seconds: float = Field(default=30, gt=0)
    keep_days: float = Field(default=30, gt=0, le=36500)
    cache_gib: float = Field(default=CACHE_GIB, ge=0, le=1e9)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, _VariablesOverFile(settings_cls)

    @field_validator(*_SECRETS)
    @classmethod
    def _mask(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is not None:
            value = secret.get_secret_value()
            if not value.startswith("sqlite"):
                keep_secret(value)
            for password in re.findall(r"(?:://[^:/@]*:(?=.*@)|[?&]password=)([^@&]+)", value):
                keep_secret(password)
                keep_secret(unquote(password))
        return secret

    @field_validator("private_key", "signing_key", mode="before")
    @classmethod
    def _restore_line_ends(cls, key: object) -> object:
        # Where a variable can't hold several lines, people write them as \n.
        return key.replace("\\n", "\n") if isinstance(key, str) else key

    @field_validator("signing_key")
    @classmethod
    def _is_a_private_key(cls, key: SecretStr | None) -> SecretStr | None:
        if key and not re.search(r"-----BEGIN [A-Z ]*PRIVATE KEY", key.get_secret_value()):
            raise ValueError("expected the text of an SSH or GPG private key, from `-----BEGIN`")
        return key

    @field_validator("signing_email")
    @classmethod
    def _goes_with_a_key(cls, email: str, info: ValidationInfo) -> str:
        if info.data.get("signing_key") and not re.fullmatch(r"[^\s<>@]+@[^\s<>@]+", email):
            raise ValueError("expected an address of the GitHub account that has the signing key")
        if email and info.data.get("signing_key", True) is None:
            raise ValueError("has no use without PICKGATE_SIGNING_KEY")
        return email

    @field_validator("dashboard_token")
    @classmethod
    def _outlasts_guessing(cls, token: SecretStr | None) -> SecretStr | None:
        if token and len(token) < _SHORTEST_TOKEN:
            raise ValueError(
                f"must have at least {_SHORTEST_TOKEN} characters; `openssl rand -hex 32` makes one"
            )
        return token

    @field_validator("token", "dashboard_token")
    @classmethod
    def _fits_a_header(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[!-~]+", token.get_secret_value()):
            raise ValueError("must be ASCII without spaces")
        return token

    @field_validator("owners", mode="before")
    @classmethod
    def _split_owners(cls, owners: str | Iterable[str]) -> tuple[str, ...]:
        names = re.findall(r"[^\s,@]+", owners) if isinstance(owners, str) else list(owners)
        for name in names:
            if not re.fullmatch(OWNER, name):
                raise ValueError(f"{name!r} is not the name of a user or an organisation")
        return tuple(dict.fromkeys(name.lower() for name in names))

    @field_validator("api_url")
    @classmethod
    def _is_an_api(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("expected an address such as https://HOST/api/v3")
        if parts.username or parts.password or parts.query or parts.fragment:
            raise ValueError("must hold no credentials, query or fragment")
        if parts.hostname in ("github.com", "www.github.com"):
            raise ValueError("GitHub's API is at https://api.github.com")
        return url.rstrip("/")

    @field_validator("data_dir", "policy_dir")
    @classmethod
    def _absolute(cls, folder: Path | None) -> Path | None:
        return folder and _expanded(folder).absolute()

    @property
    def database(self) -> str:
        """The database's URL, with its password."""
        if self.database_url:
            return self.database_url.get_secret_value()
        return f"sqlite:///{self.data_dir / 'pickgate.sqlite'}"

    @property
    def dashboard_address(self) -> str:
        """Where people reach the dashboard. Empty if that can't be told from where it listens."""
        if self.dashboard_url or not self.port or self.host in ("", "0.0.0.0", "::"):
            return self.dashboard_url.rstrip("/")
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.port}"

    @property
    def signer(self) -> SigningKey | None:
        key = self.signing_key
        return SigningKey(key.get_secret_value(), self.signing_email) if key else None

    @property
    def web_url(self) -> str:
        """Where people and git reach the GitHub whose API is at `api_url`."""
        if self.api_url.endswith("/api/v3"):
            return self.api_url.removesuffix("/api/v3")
        return self.api_url.replace("://api.", "://", 1)

    @property
    def on_loopback(self) -> bool:
        return is_loopback(self.host)

    def serves(self, repo: str) -> bool:
        """Whether the operator lists the owner of OWNER/REPO."""
        return repo.partition("/")[0].lower() in self.owners

    def secret(self, name: str) -> str:
        """The value of a secret that the caller can't do without."""
        secret: SecretStr | None = getattr(self, name)
        if not secret:
            others = ", GITHUB_TOKEN or GH_TOKEN" if name == "token" else ""
            raise SettingsError(f"Set {variable(name)}{others}.")
        return secret.get_secret_value()

    def check_can_serve(self) -> None:
        """Refuse settings with which the service could not act, or would act for anyone."""
        from cryptography.exceptions import UnsupportedAlgorithm
        from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
        from cryptography.hazmat.primitives.serialization import load_pem_private_key

        if missing := [variable(name) for name in _NEEDED_TO_SERVE if not getattr(self, name)]:
            raise SettingsError(
                f"Not set, in the environment or in {self.data_dir / SETTINGS_FILE}: "
                f"{', '.join(missing)}. `pickgate setup` registers an App and stores them."
            )
        try:
            key = load_pem_private_key(self.secret("private_key").encode(), None)
        except (ValueError, TypeError, UnsupportedAlgorithm):
            key = None
        if not isinstance(key, RSAPrivateKey):
            raise SettingsError(
                "PICKGATE_PRIVATE_KEY is not an unencrypted RSA key in PEM form. It takes the text "
                "of the App's .pem file; PICKGATE_PRIVATE_KEY_FILE takes its path."
            )
        if self.policy_dir and not self.policy_dir.is_dir():
            raise SettingsError(f"PICKGATE_POLICY_DIR: {self.policy_dir} is not a folder.")


def load_settings(**overrides: Any) -> Settings:
    """Read the settings. `overrides`, such as a command's options, win unless they are None."""
    try:
        return Settings(**{name: value for name, value in overrides.items() if value is not None})
    except ValidationError as error:
        problems = [
            f"{variable(str(detail['loc'][0]))}: {detail['msg'].removeprefix('Value error, ')}"
            for detail in error.errors()
        ]
        raise SettingsError("\n".join(problems)) from None


def variable(name: str) -> str:
    return PREFIX + name.upper()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def unknown_variables(names: Iterable[str]) -> list[str]:
    """A sentence for each name that is no setting."""
    known = [variable(name) for name in Settings.model_fields]
    known += [variable(f"{name}_file") for name in _SECRETS]
    endings = [name.removeprefix(PREFIX) for name in known]
    sentences = []
    for name in sorted(set(names) - set(known)):
        nearest = get_close_matches(name.upper().removeprefix(PREFIX), endings, n=1)
        hint = f" Did you mean {PREFIX}{nearest[0]}?" if nearest else ""
        sentences.append(f"{name} is not a setting.{hint}")
    return sentences


class _VariablesOverFile(PydanticBaseSettingsSource):
    """The library's own sources know no NAME_FILE, and no file whose place is itself a setting."""

    def get_field_value(self, field: object, field_name: str) -> tuple[None, str, bool]:
        return None, field_name, False

    def __call__(self) -> dict[str, str]:
        given = _values(os.environ, Path())
        folder = self.current_state.get("data_dir") or given.get("data_dir") or _usual_data_dir()
        folder = _expanded(Path(folder))
        values = _values(_read_settings_file(folder / SETTINGS_FILE), folder) | given
        for name in ("GITHUB_TOKEN", "GH_TOKEN"):
            if token := os.environ.get(name, "").strip():
                keep_secret(token)
                values.setdefault("token", token)
        return values


def _values(variables: Mapping[str, str], folder: Path) -> dict[str, str]:
    """Empty variables count as unset. Relative paths start in `folder`."""
    values = {
        name: value
        for name in Settings.model_fields
        if (value := variables.get(variable(name), "").strip())
    }
    for name in _SECRETS:
        if path := variables.get(variable(f"{name}_file"), "").strip():
            if name in values:
                raise SettingsError(f"Set {variable(name)} or {variable(name)}_FILE, not both.")
            values[name] = _read_secret(folder, path, variable(f"{name}_file"))
    if "policy_dir" in values:
        values["policy_dir"] = str(folder / _expanded(Path(values["policy_dir"])))
    return values


def _read_secret(folder: Path, path: str, name: str) -> str:
    # No message shows the path: it may be the secret itself, put in the wrong variable.
    try:
        with (folder / _expanded(Path(path))).open(encoding="utf-8-sig") as file:
            secret = file.read(_SECRET_BYTES + 1)
    except OSError as error:
        raise SettingsError(
            f"The file that {name} names can't be read: {error.strerror}."
        ) from None
    except UnicodeError:
        raise SettingsError(f"The file that {name} names is not UTF-8 text.") from None
    if not secret.strip() or len(secret) > _SECRET_BYTES:
        raise SettingsError(f"The file that {name} names is empty, or too large for a secret.")
    return secret.strip()


def _read_settings_file(path: Path) -> dict[str, str]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            lines = list(parse_stream(file))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise SettingsError(f"{path} can't be read: {error.strerror}.") from None
    except UnicodeError:
        raise SettingsError(f"{path} is not UTF-8 text.") from None
    for line in lines:
        if line.error or (line.key and (line.value is None or not line.key.startswith(PREFIX))):
            raise SettingsError(f"{path}, line {line.original.line}: expected {PREFIX}NAME=value.")
    variables = {line.key: line.value for line in lines if line.key and line.value}
    if unknown := unknown_variables(variables):
        raise SettingsError(f"{path}: {' '.join(unknown)}")
    if variable("data_dir") in variables:
        raise SettingsError(f"{path}: PICKGATE_DATA_DIR can be set only in the environment.")
    return variables


def _expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        return path
