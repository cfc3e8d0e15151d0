"""The server's guards and its rules, without a browser."""

import pytest
from support import rewrite, rows_of, without_necrosis

import gliomask
from gliomask.reviewing.server import make_app
from gliomask.reviewing.session import Session

TOKEN = {"X-Token": "secret"}


@pytest.fixture
def session(quick, coarse_case, out, monkeypatch):
    gliomask.segment_cohort(coarse_case, out, quick, slicer=True)
    monkeypatch.setattr("gliomask.pipeline.opening._segmenter", lambda *models: quick)
    monkeypatch.setattr(Session, "prepare_brush", lambda *names: None)
    yield (session := Session(out))
    session.close()


@pytest.fixture
def client(session):
    return make_app(session, "secret").test_client()


def state(client):
    return client.get("/state?case=p1", headers=TOKEN).json


def send(client, route="edit", **body):
    return client.post(f"/{route}?case=p1", json={"revision": state(client)["revision"]} | body, headers=TOKEN)


def erase(client, **changes):
    return send(client, **{"tool": "brush", "path": [state(client)["focus"]], "radius_mm": 12} | changes)


@pytest.mark.parametrize(
    ("address", "headers", "status"),
    [
        ("/?token=secret", {}, 200),
        ("/", {}, 403),
        ("/?token=wröng", {}, 403),
        ("/state?case=p1&token=secret", {}, 403),
        ("/images?case=p1", {}, 403),
        ("/?token=secret", {"Host": "other.example"}, 403),
        ("/state?case=p1", TOKEN | {"Origin": "http://other.example"}, 403),
        ("/state?case=p1", TOKEN | {"Origin": "null"}, 403),
        ("/state?case=p1", TOKEN | {"Origin": "http://localhost"}, 200),
        ("/state?case=../out/p1", TOKEN, 404),
        ("/private/sources.csv", TOKEN, 404),
        ("/p1.nii.gz", TOKEN, 404),
    ],
)
def test_it_answers_only_its_own_page_about_its_own_cases(client, address, headers, status):
    assert client.get(address, headers=headers).status_code == status


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"tool": "saw"}, "choose from guided"),
        ({"radius_mm": 1e9}, "up to 100 mm"),
        ({"path": []}, "needs a point"),
        ({"tool": "undo"}, "nothing to undo"),
        ({"tool": "candidate", "candidate": 99}, "no such candidate"),
    ],
)
def test_a_bad_edit_is_named_and_changes_nothing(client, changes, cause):
    before, answer = state(client), erase(client, **changes)
    assert (answer.status_code, cause in answer.json["error"], state(client)) == (422, True, before)


def test_a_preview_shows_the_stroke_and_saves_nothing(client, out):
    preview = erase(client, preview=True).json
    assert not gliomask.open_result(out, "p1").edited
    done = erase(client).json
    assert (preview["volumes"], preview["overlay"]["voxels"]) == (done["volumes"], done["overlay"]["voxels"])
    assert gliomask.open_result(out, "p1").edited


def test_undo_redo_and_restore_go_through_the_saved_maps(client):
    maps = [
        each["overlay"]["voxels"] for each in (state(client), erase(client).json, erase(client, tissue="cavity").json)
    ]
    steps = {"undo": 1, "redo": 2, "restore": 0}
    for tool, expected in [*steps.items(), ("undo", 2), ("undo", 1), ("undo", 0)]:
        assert send(client, tool=tool).json["overlay"]["voxels"] == maps[expected]
    assert state(client)["can"] == {"undo": False, "redo": True, "restore": False}


def test_an_outside_edit_is_never_overwritten_nor_undone(client, out):
    seen = erase(client).json["revision"]
    content = rewrite(out / "p1.nii.gz", without_necrosis).read_bytes()
    assert (
        erase(client, revision=seen).status_code
        == send(client, "verdict", revision=seen, verdict="rejected").status_code
        == 409
    )
    assert ((out / "p1.nii.gz").read_bytes(), state(client)["can"]["undo"]) == (content, False)


def test_a_stroke_that_cannot_be_saved_is_not_shown(client, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    before = state(client)
    monkeypatch.setattr("gliomask.store.entry.write_bytes", full)
    assert ("No space left" in erase(client).json["error"], state(client)) == (True, before)


def test_the_table_and_the_exports_follow_by_the_time_it_stops(client, session, out):
    send(client, "verdict", verdict="accepted", note="fine")
    assert erase(client).json["state"] == "edited"
    session.close()
    volumes = gliomask.open_result(out, "p1").volumes_ml
    assert gliomask.measure_labels(out / "slicer" / "p1.seg.nrrd")["volumes_ml"] == volumes
    row = rows_of(out / "cases.csv")[0]
    assert (float(row["whole_ml"]), row["verdict"], row["note"]) == (volumes["whole"], "", "fine")


def test_a_folder_without_results_is_one_clear_error(cli, tmp_path):
    run = cli("review", tmp_path)
    assert (run.status, "holds no results" in run.err, list(tmp_path.iterdir())) == (1, True, [])
