"""One case through the Python interface."""

import re
from itertools import permutations, product

import nibabel as nib
import numpy as np
import pytest
from scipy import ndimage
from support import dice, voxels_of

import gliomask
from gliomask import GliomaskError, Region, Sequence, Volume
from gliomask.core.anatomy import subset_name, subsets
from gliomask.core.box import Box
from gliomask.core.label_set import BRATS
from gliomask.core.parsing import parse
from gliomask.models.model import StoredModel
from gliomask.training.recipes.recipe import Recipe


def changed(phantom, change, only=tuple(Sequence)):
    return {
        name: Volume(change(image.voxels), image.affine) if name in only else image
        for name, image in phantom.images.items()
    }


def test_the_demo_finds_its_tumour_and_says_that_it_is_synthetic(cli, tmp_path, phantom):
    run = cli("demo", "-o", tmp_path)
    assert run.status == 0
    assert "synthetic" in run.err
    assert dice(voxels_of(tmp_path / "synthetic-demo.nii.gz"), phantom.truth.volume().voxels) >= 0.8
    assert cli("demo", "-o", tmp_path).status == 0


def test_all_48_axis_orders_give_one_mask_in_world_space(segmenter, phantom, result):
    images = {name: nib.Nifti1Image(image.voxels, image.affine) for name, image in phantom.images.items()}
    for order, flips in product(permutations(range(3)), product((1, -1), repeat=3)):
        turned = {name: image.as_reoriented(np.transpose([order, flips])) for name, image in images.items()}
        found = segmenter.segment(turned)
        assert np.allclose(found.affine, turned[Sequence.T1C].affine)
        assert np.array_equal(
            nib.as_closest_canonical(nib.Nifti1Image(found.labels, found.affine)).dataobj, result.labels
        )
        assert [each["diameters_mm"] for each in found.lesions] == [each["diameters_mm"] for each in result.lesions]


def test_bf16_and_f32_agree(phantom):
    result, exact = (gliomask.segment(phantom.images, precision=each) for each in ("bf16", "f32"))
    assert result.record["precision"] != "int8"
    assert exact.record["precision"] == "f32"
    assert min(dice(BRATS.mask(region, exact.labels), BRATS.mask(region, result.labels)) for region in Region) >= 0.995


def test_the_path_of_a_gpu_gives_the_same_mask(phantom):
    result = gliomask.segment(phantom.images, precision="bf16")
    through_torch = gliomask.Segmenter(device="cpu:0").segment(phantom.images)
    assert (
        min(dice(BRATS.mask(region, through_torch.labels), BRATS.mask(region, result.labels)) for region in Region)
        >= 0.99
    )


def test_other_voxel_sizes_are_labelled_on_their_own_grid(segmenter, phantom, result):
    thick = {
        name: Volume(image.voxels[..., ::3], image.affine @ np.diag([1, 1, 3, 1]))
        for name, image in phantom.images.items()
    }
    found = segmenter.segment(thick)
    assert dice(found.labels, result.labels[..., ::3]) > 0.95
    assert found.volumes_ml["whole"] == pytest.approx(result.volumes_ml["whole"], rel=0.05)


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda v: (v - v.mean()) / v.std(), id="z-scored over the grid"),
        pytest.param(lambda v: (v - v[v > 0].mean()) / v[v > 0].std() * (v > 0), id="z-scored in the brain"),
        pytest.param(lambda v: np.where(v > 0, v, np.nan), id="NaN outside"),
    ],
)
def test_a_copy_without_exact_zeros_gives_the_clean_mask(segmenter, phantom, result, change):
    images = {name: nib.Nifti1Image(change(image.voxels), image.affine) for name, image in phantom.images.items()}
    found = segmenter.segment(images)
    assert min(dice(BRATS.mask(region, found.labels), BRATS.mask(region, result.labels)) for region in Region) > 0.98


def test_the_ringing_of_a_spline_is_not_taken_for_brain(segmenter, phantom):
    ringing = changed(phantom, lambda voxels: ndimage.shift(voxels.astype(np.float32), 0.3))
    brain = ndimage.shift(phantom.images[Sequence.T1].voxels > 0, 0.3, np.float32, order=1) > 0.5
    found = segmenter.segment(ringing)
    clean = segmenter.segment({name: Volume(image.voxels * brain, image.affine) for name, image in ringing.items()})
    assert min(dice(BRATS.mask(region, found.labels), BRATS.mask(region, clean.labels)) for region in Region) > 0.98


@pytest.mark.parametrize("remask", [False, True])
def test_a_sequence_shifted_on_the_same_grid_is_brought_back(segmenter, phantom, result, remask):
    def shift(voxels):
        moved = np.roll(voxels, 5, 1)
        return np.maximum(moved, 1) * (voxels > 0) if remask else moved

    found = segmenter.segment(changed(phantom, shift, [Sequence.FLAIR]))
    assert found.record["preparation"]["registered_mm"] == {"flair": pytest.approx(5, abs=1)}
    assert dice(found.labels, result.labels) > 0.97


def test_a_brain_without_tumour_gives_an_empty_map_even_when_cropped_tight(segmenter, phantom):
    box = Box.around(phantom.images[Sequence.T1].voxels)
    healthy = changed(phantom, lambda voxels: np.concatenate([voxels[:79:-1], voxels[80:]]))
    found = segmenter.segment({name: image.cropped(box) for name, image in healthy.items()})
    assert (found.labels.shape, found.labels.any(), found.lesions) == (box.shape, False, [])
    assert "no tumour was found" in found.warnings


def test_a_prepared_case_is_neither_registered_nor_stripped(result):
    assert result.record["preparation"]["registered_mm"] == {}
    assert result.record["preparation"]["brain_mask"] == "stripped input"


def test_a_constant_image_is_refused(segmenter, phantom):
    with pytest.raises(GliomaskError, match="t2 image: is constant"):
        segmenter.segment(changed(phantom, np.ones_like, [Sequence.T2]))


def test_one_scan_given_twice_is_refused(segmenter, phantom):
    t1c = phantom.images[Sequence.T1C]
    with pytest.raises(GliomaskError, match="are the same scan"):
        segmenter.segment(phantom.images | {Sequence.T1: Volume(t1c.voxels * 2, t1c.affine)})


@pytest.mark.parametrize("pair", [(Sequence.T1, Sequence.T1C), (Sequence.T2, Sequence.FLAIR)])
def test_swapped_sequences_are_refused_unless_the_names_are_trusted(segmenter, phantom, pair):
    swapped = phantom.images | {pair[0]: phantom.images[pair[1]], pair[1]: phantom.images[pair[0]]}
    with pytest.raises(GliomaskError, match=f"given as {pair[0].label} but looks like {pair[1].label}.*--trust-names"):
        segmenter.segment(swapped)
    assert gliomask.segment(swapped, trust_names=True).record["preparation"]["trust_names"]


@pytest.mark.parametrize("sequences", subsets(tuple(Sequence)), ids=subset_name)
def test_what_a_subset_cannot_show_is_unknown_not_absent(segmenter, phantom, sequences):
    subset, full = (segmenter.card.subsets[subset_name(each)] for each in (sequences, Sequence))
    if not subset.regions:
        with pytest.raises(GliomaskError, match="can assess no region"):
            segmenter.segment({name: phantom.images[name] for name in sequences})
        return
    found = segmenter.segment({name: phantom.images[name] for name in sequences})
    for region in Region:
        shown = subset.dice[region] >= full.dice[region] - 0.1 and (region is Region.WHOLE or Sequence.T1C in sequences)
        assert (found.volumes_ml[region] is not None) == shown
        assert shown or BRATS.tissues[BRATS.tissue_in([region])] not in found.labels


def test_the_published_model_runs_as_installed_and_needs_all_four(phantom):
    published = gliomask.Segmenter("aresunet")
    assert published.card.members[0].arguments == {"width": 64}
    with pytest.raises(GliomaskError, match="no T2, and the model aresunet was not trained for that"):
        published.segment({name: image for name, image in phantom.images.items() if name is not Sequence.T2})
    assert dice(published.segment(phantom.images).labels, phantom.truth.volume().voxels) > 0.7


def test_munet_small_runs_as_installed_with_three_views_and_their_fusion(phantom):
    small = gliomask.Segmenter("munet-small")
    assert [member.name for member in small.card.members] == ["axial", "coronal", "sagittal", "fusion"]
    assert dice(small.segment(phantom.images).labels, phantom.truth.volume().voxels) > 0.7


def test_a_4d_image_is_read_in_the_order_given(segmenter, phantom, result):
    stack = np.stack([phantom.images[name].voxels for name in reversed(Sequence)], -1)
    found = segmenter.segment(nib.Nifti1Image(stack, result.affine), channels="flair,t2,t1c,t1")
    assert np.array_equal(found.labels, result.labels)


def test_a_saved_map_has_a_fresh_header_that_names_its_numbering(result, tmp_path):
    image = nib.load(result.save(tmp_path / "mask.nii.gz", labels="brats2021"))
    assert image.get_data_dtype() == np.uint8
    assert np.array_equal(np.asanyarray(image.dataobj) == 4, result.labels == 3)
    assert np.allclose([image.get_sform(coded=True)[0], image.get_qform(coded=True)[0]], result.affine)
    assert b"brats2021" in image.header["descrip"].item()
    with pytest.raises(GliomaskError, match="exists already"):
        result.save(tmp_path / "mask.nii.gz")


def test_every_volume_has_an_interval_around_it(result):
    for region in Region:
        low, high = result.record["volume_intervals_ml"][region]
        assert low < result.volumes_ml[region] < high


def test_bundled_weights_are_small_and_each_has_its_recipe(request):
    models = gliomask.bundled_models()
    assert set(models) == {"default", "aresunet", "munet-small", "anatomy", "brain", "sequence"}
    assert sum(path.stat().st_size for name in models for path in StoredModel(name).folder.iterdir()) < 50e6
    for name, card in models.items():
        recipe = gliomask.load_recipe(request.config.rootpath / "scripts" / "recipes" / f"{name}.toml")
        assert parse(Recipe, card.provenance.recipe) == recipe


def test_the_python_examples_in_the_docs_run(request, tmp_path, monkeypatch, phantom):
    monkeypatch.chdir(tmp_path)
    phantom.save(tmp_path / "demo" / "input" / "synthetic-demo")
    page = (request.config.rootpath / "docs" / "python.md").read_text(encoding="utf-8")
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, {})
    assert {"out", "mask.nii.gz", "cohort"} < {path.name for path in tmp_path.iterdir()}


def test_one_faulty_voxel_does_not_change_the_result(segmenter, phantom, result):
    def spike(voxels):
        spiked = voxels.astype(np.float32)
        spiked[110:112, 90:92, 80:82] = 1e6
        return spiked

    assert dice(segmenter.segment(changed(phantom, spike)).labels == 3, result.labels == 3) > 0.98


def test_a_label_map_is_not_taken_for_a_scan(segmenter, phantom):
    with pytest.raises(GliomaskError, match="it is a label map"):
        segmenter.segment(phantom.images | {Sequence.FLAIR: phantom.truth.volume()})
