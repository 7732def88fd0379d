"""The sandbox's records in the JSON shapes of GitHub's API."""

import time


def stamp(seconds: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
