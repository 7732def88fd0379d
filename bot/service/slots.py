"""Who this process is among the workers."""

import itertools
import uuid
from pathlib import Path

from filelock import FileLock, Timeout

from bot.model import PickgateError


class WorkerSlot:
    """Gives this process its worker id, by locking the first free slot in the data folder.

    Live processes never share a worker id, and one that restarts gets its old id, and so its
    unfinished jobs, back at once.
    """

    def __init__(self, data_dir: Path) -> None:
        try:
            self._take(data_dir)
        except OSError as error:
            raise PickgateError(
                f"Cannot write to {data_dir}: {error.strerror}. Set PICKGATE_DATA_DIR."
            ) from None

    def release(self) -> None:
        self._lock.release()

    def _take(self, data_dir: Path) -> None:
        slots = data_dir / "seats"
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        slots.mkdir(exist_ok=True)
        with FileLock(slots / "node.lock"):
            name = slots / "node"
            if not name.exists() or not name.read_text():
                name.write_text(uuid.uuid4().hex[:12])
            self.node = name.read_text()
        for number in itertools.count():
            self._lock = FileLock(slots / f"{number}.lock", blocking=False, thread_local=False)
            try:
                self._lock.acquire()
            except Timeout:
                continue
            self.worker = f"{self.node}-{number}"
            return
