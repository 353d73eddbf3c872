"""Saved tournaments. `released` holds one as version 0.1.0 wrote it."""

import errno
import json
import shutil
from pathlib import Path

import pytest

from hansa.arena.results.files import writing_whole
from tests.arena.support import results, saved_games

RELEASED = Path(__file__).parents[1] / "released"
FLAGS = ("--simulations=10", "--max-rounds=4", "--workers=1", "--games=3")
FLAGS += ("--bot=ours=hansa", "--bot=小明=written", "--bot=base=greedy")


@pytest.fixture
def out(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "out")


def test_the_first_releases_folder_opens_whole_and_resumes(hansa, out):
    assert "board was" in hansa(*FLAGS, "--board=east", "--out", out)[2]
    assert hansa(*FLAGS, "--out", out)[0] == 0
    before, now = results(RELEASED), results(out)
    assert before.keys() <= now.keys()
    for old, new in zip(before["bots"], now["bots"], strict=True):
        assert new["elo"] == pytest.approx(old["elo"], abs=0.1)
        assert all(new[name] == old[name] for name in old if not name.startswith("elo"))
    assert hansa(*FLAGS, "--games=6", "--out", out)[0] == 0
    assert results(out)["games"] == 6
    assert saved_games(RELEASED).items() < saved_games(out).items()


def test_a_change_of_the_shipped_network_stays_in_the_results(hansa, out):
    settings = json.loads((out / "tournament.json").read_bytes())
    settings["bots"]["ours"]["network"] = "an-older-one"
    (out / "tournament.json").write_text(json.dumps(settings))
    for _ in range(2):
        status, table, _ = hansa(*FLAGS, "--games=4", "--out", out)
        (note,) = results(out)["notes"]
        assert status == 0
        assert note in table
        assert "ours" in note and "first 3 games" in note and "an-older-one" in note


def test_a_game_that_is_cut_short_anywhere_is_noticed(hansa, out):
    path = out / "games/000002.hansa"
    whole = path.read_bytes()
    ends = [whole.index(b"\n\n") + 2, whole.index(b"\n", len(whole) // 2) + 1, len(whole) // 2]
    for end in (0, 30, *ends, len(whole) - len("end\n")):
        path.write_bytes(whole[:end])
        status, _, notes = hansa(*FLAGS, "--out", out)
        assert status == 1
        assert "000002.hansa is damaged" in notes
    path.write_bytes(whole.replace(b"\n", b"\r\n") + b"# a good game\r\n")
    assert hansa(*FLAGS, "--out", out)[0] == 0


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"", "missing or damaged"), (b"\xff", "missing or damaged"), (b"rel", "does not follow")],
)
def test_a_damaged_secret_is_noticed(hansa, out, content, words):
    (out / "secret").write_bytes(content)
    status, _, notes = hansa(*FLAGS, "--out", out)
    assert status == 1
    assert words in notes and str(out / "secret") in notes


def test_a_game_with_more_steps_than_a_record_may_have_resumes(hansa, out, monkeypatch):
    for module in ("engine.text.records", "arena.results.folder"):
        monkeypatch.setattr(f"hansa.{module}.MAX_STEPS", 20)
    assert hansa(*FLAGS, "--out", out)[0] == 0


def test_a_lost_secret_can_be_given_again(hansa, out):
    (out / "secret").unlink()
    assert hansa(*FLAGS, "--secret=guess", "--out", out)[0] == 1
    assert hansa(*FLAGS, "--secret=release", "--out", out)[0] == 0


def test_a_failed_write_names_its_file_and_leaves_no_draft(tmp_path):
    with (
        pytest.raises(OSError) as raised,
        writing_whole(tmp_path / "results.csv", tmp_path / "draft"),
    ):
        raise OSError(errno.ENOSPC, "No space left on device")
    assert raised.value.filename == str(tmp_path / "results.csv")
    assert not list(tmp_path.iterdir())


def test_an_anchor_with_no_game_gives_way_to_the_mean(hansa, tmp_path):
    bots = [f"--bot={name}=random" for name in "abcd"]
    flags = ("--players=2", "--schedule=gauntlet", "--games=2", "--max-rounds=2", "--workers=1")
    assert hansa(*bots, *flags, "--simulations=1", "--out", tmp_path)[0] == 0
    idle = next(bot["name"] for bot in results(tmp_path)["bots"] if not bot["games"])
    _, table, _ = hansa(*bots, *flags, "--simulations=1", "--out", tmp_path, "--anchor", idle)
    report = results(tmp_path)
    assert f"The anchor {idle} has not met another bot" in table
    assert report["anchor"] is None
    assert [bot["elo"] is not None for bot in report["bots"]].count(True) == 2
