"""A folder under review: its list of cases, the few that are held ready, and the work that can wait."""

import logging
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from gliomask.core.errors import GliomaskError
from gliomask.core.record import Record
from gliomask.io.cases.walk import OUTPUT_MARK
from gliomask.report.cohort_page import in_review_order
from gliomask.report.scene import Json
from gliomask.reviewing.desk import Desk, History
from gliomask.store.folder import Store
from gliomask.store.guards import InputFiles

log = logging.getLogger(__name__)
MAX_DESKS = 3  # The case on the screen, the one before it and the next.
IDLE_SECONDS = 15  # After a stroke, reports and exports wait this long for another.


class Session:
    def __init__(self, root: Path) -> None:
        self.store = Store.to_write(root, InputFiles()) if (root / OUTPUT_MARK).is_file() else Store(root)
        if not (root / OUTPUT_MARK).is_file() or not (rows := self.store.rows()):
            raise GliomaskError(f"{root}: holds no results; make some with gliomask segment INPUT -o {root}")
        self._names = {row["case"] for row in rows}
        self._desks: OrderedDict[str, Desk] = OrderedDict()
        self._histories: dict[str, History] = defaultdict(History)
        self._locks: dict[str, threading.RLock] = defaultdict(threading.RLock)
        self._lock, self._timers = threading.Lock(), dict[str, threading.Timer]()
        self._ahead, self._behind = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._later("", self._catch_up, IDLE_SECONDS)

    def cases(self) -> list[Json]:
        """Doubtful ones first, then those that have a verdict; failed ones, which cannot be opened, come last."""
        rows = in_review_order(self.store.rows())
        self._names = {row["case"] for row in rows}
        rows.sort(key=lambda row: row["state"] == "failed")
        return [{"name": row["case"], "state": row["state"]} for row in rows]

    def desk(self, name: str) -> Desk:
        """Raises KeyError for a name that is no case of this folder."""
        if name not in self._names:
            raise KeyError(name)
        with self._lock:
            if name not in self._desks:
                self._desks[name] = self._new_desk(name)
            self._desks.move_to_end(name)
            while len(self._desks) > MAX_DESKS:
                self._desks.popitem(last=False)
            return self._desks[name]

    def prepare_brush(self, name: str) -> None:
        """In the background, so that a case shows before its brush is ready."""
        self._ahead.submit(lambda: (desk := self._desks.get(name)) and desk.load().evidence.guide)

    def changed(self, name: str, is_done: bool) -> None:
        """Let the tables, the report and the exports follow: at once after a verdict, else once the reader pauses."""
        self._later(name, lambda: self._follow(name), 0 if is_done else IDLE_SECONDS)

    def close(self) -> None:
        """Finish what was put off."""
        self._ahead.shutdown(cancel_futures=True)
        with self._lock:
            waiting, self._timers = self._timers, {}
        for name, timer in waiting.items():
            timer.cancel()
            if name:
                self._behind.submit(self._follow, name)
        self._behind.shutdown()

    def _new_desk(self, name: str) -> Desk:
        return Desk(self.store.entry(name), self._histories[name], self._locks[name])

    def _later(self, key: str, work: Callable[[], None], seconds: float) -> None:
        def submit() -> None:
            with self._lock:
                if self._timers.get(key) is timer:
                    del self._timers[key]
                    self._behind.submit(work)

        timer = threading.Timer(seconds, submit)
        timer.daemon = True
        with self._lock:
            if key in self._timers:
                self._timers[key].cancel()
            self._timers[key] = timer
        timer.start()

    def _catch_up(self) -> None:
        """What an earlier review left undone when it was killed."""
        for name, record in self.store.records().items():
            if isinstance(record, Record) and record.pending:
                self._later(name, partial(self._follow, name), 0)

    def _follow(self, name: str) -> None:
        try:
            self.store.rebuild_tables()
            desk = self._desks.get(name) or self._new_desk(name)
            if desk.complete():
                self.store.rebuild_tables()
        except (GliomaskError, OSError) as error:
            log.error("case %s: %s", name, error)
