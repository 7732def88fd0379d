"""An operator with a terminal and a browser."""

import os
import subprocess
import sys
from contextlib import contextmanager
from html.parser import HTMLParser

import httpx


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.status, self.text = response.status_code, response.text
        self.fields = {}
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self.action = attributes["action"]
        elif tag == "input":
            self.fields[attributes["name"]] = attributes["value"]
        elif tag == "a":
            self.link = attributes["href"]


def browse(url):
    return Page(httpx.get(url, follow_redirects=True, verify=False, trust_env=False))


def submit(page):
    """Returns the address that GitHub sends the browser back to."""
    response = httpx.post(page.action, data=page.fields, verify=False, trust_env=False)
    assert response.status_code == 302, response.text
    return response.headers["location"]


@contextmanager
def running(*words, stderr=subprocess.STDOUT, **variables):
    """A pickgate command, which is stopped at the end if it still runs."""
    with subprocess.Popen(
        [sys.executable, "-m", "bot", *map(str, words)],
        env=os.environ | {f"PICKGATE_{key.upper()}": str(it) for key, it in variables.items()},
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        umask=0,
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def printed_address(setup):
    assert "Open this in a browser" in setup.stdout.readline()
    return setup.stdout.readline().strip()
