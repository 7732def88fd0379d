"""Makes this process fit for tests: apart from the user's settings and from GitHub, and quick."""

import gc
import os
import sys

from tests.support.disk import prefer_memory


def isolate():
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
    # The tests start Python hundreds of times.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    prefer_memory()


def spare_the_collector():
    """What has been imported stays, so the garbage collector need not visit it again."""
    gc.freeze()
    gc.set_threshold(20_000)
