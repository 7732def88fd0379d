import os

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith(("PICKGATE_", "GIT_", "GH_"))]:
    del os.environ[name]
os.environ.pop("GITHUB_TOKEN", None)
os.environ |= {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_TERMINAL_PROMPT": "0",
    # A test that forgets to name its sandbox must not reach GitHub.
    "PICKGATE_API_URL": "http://127.0.0.1:9",
}
