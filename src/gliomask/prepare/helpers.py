"""The two small models that preparation needs, each loaded when it is first used."""

import os
import threading

from gliomask.models.card import Task
from gliomask.models.model import Model, StoredModel


class Helpers:
    """The brain extractor and the sequence classifier. Threads may share it."""

    def __init__(
        self,
        device: str = "cpu",
        threads: int | None = None,
        precision: str = "auto",
        extractor: str | os.PathLike[str] = "brain",
        streams: int = 1,
    ) -> None:
        self._settings, self._streams = (device, threads, precision), streams
        self._names: dict[Task, str | os.PathLike[str]] = {"brain": extractor, "sequence": "sequence"}
        self._loaded: dict[Task, Model] = {}
        self._turns = {task: threading.Lock() for task in self._names}

    def stored(self, task: Task) -> StoredModel:
        return StoredModel(self._names[task], *self._settings).for_task(task).shared_by(self._streams)

    def model(self, task: Task) -> Model:
        with self._turns[task]:
            if task not in self._loaded:
                self._loaded[task] = self.stored(task).load()
            return self._loaded[task]
