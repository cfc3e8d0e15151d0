"""Training all the networks of one model, in order."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace
from torch import nn

from gliomask.core.box import Box
from gliomask.core.case import Case
from gliomask.core.progress import Progress
from gliomask.core.threads import map_ahead
from gliomask.models.card import COARSE_STEP, SCOUT, Card, Member
from gliomask.models.model import Model, Runtime
from gliomask.models.prediction import predict_member, stack_views
from gliomask.models.torch_runtime import TorchRuntime, native_precision
from gliomask.training.assessing.validation import mean_scores, quick_scores
from gliomask.training.cards import new_card
from gliomask.training.data.cache import CachedCase
from gliomask.training.data.examples import Examples
from gliomask.training.learning.cluster import Cluster
from gliomask.training.learning.loop import Loop, Stage
from gliomask.training.learning.step import Step
from gliomask.training.parts import build_loss, build_network, is_built_in
from gliomask.training.recipes.recipe import Augmentation, Loss, Recipe
from gliomask.training.samples.batches import Batches
from gliomask.training.saving import save_model


@dataclass(frozen=True)
class Fitting:
    """What every model of a run is trained with."""

    run: Path
    examples: Examples
    cached: dict[str, CachedCase]
    healthy: list[CachedCase]
    cluster: Cluster
    progress: Progress

    def fit(self, title: str, recipe: Recipe, training: list[Case], validation: list[Case], folder: Path) -> None:
        """Train a model and write it to `folder`, unless it is there already."""
        if self.cluster.gather((folder / "card.json").exists())[0]:
            return
        card = new_card(recipe, self.examples.label_set, training)
        networks: dict[str, nn.Module] = {}
        records = {}
        for member in card.networks:
            network, record = self._fit_network(title, recipe, card, member, networks, training, validation)
            earlier = card.provenance.training.get(member.name)
            networks[member.name], records[member.name] = network, record | ({"after": earlier} if earlier else {})
        if self.cluster.leads:
            save_model(
                folder, replace(card, provenance=replace(card.provenance, training=records)), list(networks.values())
            )
        self.cluster.wait()

    def _fit_network(
        self,
        title: str,
        recipe: Recipe,
        card: Card,
        member: Member,
        earlier: dict[str, nn.Module],
        training: list[Case],
        validation: list[Case],
    ) -> tuple[nn.Module, dict[str, Any]]:
        name = "-".join(filter(None, [title, member.name if len(card.networks) > 1 or not title else ""]))
        settings, cases = recipe, [self.cached[case.name] for case in training] + self.healthy
        network = build_network(recipe, member)
        if member == card.scout:
            settings, cases, validation = _for_scout(recipe), self._thinned(cases), []
        elif member.is_fusion:
            settings, cases = _for_fusion(recipe), self._views(name, card, earlier, training)
        elif earlier and recipe.network.chain_views:
            settings = replace(recipe, budget=recipe.budget.scaled(recipe.network.chain_views))
            network.load_state_dict([*earlier.values()][-1].state_dict())
        validate = self._validator(card, member, earlier, validation) if validation else None
        stage = Stage(name, settings, self.run / "checkpoint" / f"{name}.pt", self.run / "logs" / name, validate)
        capture = is_built_in(recipe) and not settings.sampling.small_share  # A CUDA graph has one size of batch.
        step = Step(network, build_loss(settings, card.label_set), settings, self.cluster, capture)
        batches = Batches(settings, member, cases, self.examples.coding, self.cluster)
        return step.network, Loop(stage, step, batches, self.cluster, self.progress).run()

    def _thinned(self, cases: list[CachedCase]) -> list[CachedCase]:
        """Cache the cases as a scout sees them."""
        paths = {case: self.run / "cache" / SCOUT / case.path.name for case in cases}
        every = np.s_[..., ::COARSE_STEP, ::COARSE_STEP, ::COARSE_STEP]
        for case in cases[self.cluster.rank :: self.cluster.size]:
            if not paths[case].exists():
                images, codes = (np.ascontiguousarray(each[every]) for each in case.read())
                CachedCase.write(paths[case], images, codes, case.is_head, case.unlabelled, case.slice_mm)
        self.cluster.wait()
        return [dataclasses.replace(CachedCase.open(paths[case]), is_healthy=case.is_healthy) for case in cases]

    def _runtimes(self, card: Card, networks: dict[str, nn.Module]) -> dict[str, Runtime]:
        device = self.cluster.device
        trained = [member for member in card.members if member.name in networks]
        return {
            each.name: TorchRuntime(networks[each.name], each, device, native_precision(device)) for each in trained
        }

    def _validator(
        self, card: Card, member: Member, earlier: dict[str, nn.Module], cases: list[Case]
    ) -> Callable[[nn.Module], dict[str, float]]:
        if card.scout:  # It is trained last, so the whole brain is searched.
            member = replace(member, tiling=replace(member.tiling, locate=False))
        if not member.is_fusion:
            card = replace(card, members=(member,), combine="single", scout=None)

        def validate(network: nn.Module) -> dict[str, float]:
            model = Model(card, self._runtimes(card, earlier | {member.name: network}))
            return mean_scores(quick_scores(model, example) for example in self.examples.each(cases))

        return validate

    def _views(self, name: str, card: Card, networks: dict[str, nn.Module], cases: list[Case]) -> list[CachedCase]:
        """Cache what the frozen views say of each training case: the fusion network's input."""
        model = Model(card, self._runtimes(card, networks))
        paths = {case.name: self.run / "cache" / name / self.cached[case.name].path.name for case in cases}

        def keep(case: Case) -> None:
            if not paths[case.name].exists():
                example = self.examples.read(case)
                views = [predict_member(model, view, example.case) for view in card.members[:-1]]
                stacked = np.ascontiguousarray(stack_views(views, Box.whole(example.case.brain.shape)))
                CachedCase.write(
                    paths[case.name], stacked, self.examples.coding.encode(example.case.brain, example.truth)
                )

        own = cases[self.cluster.rank :: self.cluster.size]
        for done, _ in enumerate(map_ahead(keep, own, max(1, self.examples.workers // 2)), 1):
            self.progress("running the views", done, len(own), "")
        self.cluster.wait()
        return [CachedCase.open(path) for path in paths.values()]


def _for_fusion(recipe: Recipe) -> Recipe:
    assert recipe.fusion is not None
    sampling = replace(recipe.sampling, batch=recipe.fusion.batch)
    return replace(recipe, budget=recipe.fusion.budget, sampling=sampling, augmentation=Augmentation())


def _for_scout(recipe: Recipe) -> Recipe:
    """A scout must pass over no small lesion, and leaves it to the other network to tell one from a plaque."""
    assert recipe.scout is not None
    return replace(
        recipe,
        budget=recipe.scout.budget,
        sampling=replace(
            recipe.sampling, patch=recipe.scout.patch, tumour_share=0.5, coarse_share=0.0, small_share=0.0
        ),
        augmentation=replace(recipe.augmentation, plaque_share=0.0, lesion_share=0.7),
        loss=Loss(arguments={"small_lesions": 0.15}),
        optimiser=replace(recipe.optimiser, rate=recipe.scout.rate, freeze_norms_at=0.5),
    )
