"""Brings back what capture.py saved, as if the release had stopped a minute ago."""

import json
import re
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import psycopg

from tests.upgrade import github_side

RELEASES = sorted(Path(__file__).with_name("releases").iterdir())
REPO = "acme/widgets"
_DAY = 24 * 3600


class Capture:
    def __init__(self, release, database_url):
        self._url = database_url
        self._is_sqlite = database_url.startswith("sqlite")
        self._folder = release / ("sqlite" if self._is_sqlite else "postgresql")
        story = json.loads((self._folder / "story.json").read_text())
        self.numbers = story["numbers"]
        """The PRs and issues, by their names in capture.py."""
        self._then = story["captured_at"]
        self._shift = int(time.time()) - 60 - self._then

    def restore(self, sandbox, data_dir):
        def read(name):
            text = self._in_our_time((self._folder / name).read_text())
            text = text.replace("http://github.test", sandbox.url)
            return text.replace('"/data/', f'"{data_dir}/')

        stream = (self._folder / "github.fast-export").read_bytes()
        github_side.restore(sandbox, REPO, read("github.json"), stream)
        for name, text in json.loads(read("data-folder.json")).items():
            (data_dir / name).parent.mkdir(parents=True, exist_ok=True)
            (data_dir / name).write_text(text)
        if not self._is_sqlite:
            with psycopg.connect(self._url) as connection:
                connection.execute(read("database.sql"))
            return
        path = self._url.removeprefix("sqlite:///")
        for file, dump in ((path, "database.sql"), (f"{path}.queue", "queue.sql")):
            with closing(sqlite3.connect(file)) as connection:
                connection.executescript(read(dump))

    def _in_our_time(self, text):
        """Move all times alike, so that the test sees the same whenever it runs."""

        def written_out(match):
            moved = datetime.fromisoformat(match[0]) + timedelta(seconds=self._shift)
            return moved.isoformat(match[1])

        def in_seconds(match):
            seconds = int(match[0])
            return str(seconds + self._shift if abs(seconds - self._then) < _DAY else seconds)

        text = re.sub(r"\b\d{4}-\d\d-\d\d([ T])\d\d:\d\d:\d\d", written_out, text)
        return re.sub(r"\b\d{10}(?=(\d{3})?\b)", in_seconds, text)
