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
    ) -> None:
        self._settings = device, threads, precision
        self._names: dict[Task, str | os.PathLike[str]] = {"brain": extractor, "sequence": "sequence"}
        self._loaded: dict[Task, Model] = {}
        self._turn = threading.Lock()

    def stored(self, task: Task) -> StoredModel:
        return StoredModel(self._names[task], *self._settings).for_task(task)

    def model(self, task: Task) -> Model:
        with self._turn:
            if task not in self._loaded:
                self._loaded[task] = self.stored(task).load()
            return self._loaded[task]
