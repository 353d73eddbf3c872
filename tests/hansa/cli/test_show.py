from hansa.coach.picture.board import render_board
from hansa.engine.game import Game

RECORD = (
    "rules: classic\nplayers: 3\ntaverns: swap extra remove3\n\nplace t Göttingen-Quedlinburg\n"
)


def test_the_picture_goes_to_a_pipe_or_a_file(run_hansa, tmp_path):
    picture = render_board(Game.from_record(RECORD)) + "\n"
    assert run_hansa("show", "-", stdin=RECORD).stdout == picture
    assert run_hansa("show", "-", "--out", tmp_path / "board.svg", stdin=RECORD).stdout == ""
    assert (tmp_path / "board.svg").read_text(encoding="utf-8") == picture


def test_a_move_is_drawn_as_people_type_it(run_hansa):
    move = "lift cube Quedlinburg-Gottingen; drop t Minden-Bremen;"
    done = run_hansa("show", "-", "--move", move, stdin=RECORD)
    assert 'data-arrow="lift t Göttingen-Quedlinburg; drop t Bremen-Minden"' in done.stdout


def test_a_map_is_drawn_in_a_language(run_hansa):
    record = "players: 3\nboard: east\ntaverns: swap extra remove3\n"
    done = run_hansa("show", "-", "--language", "de-AT", stdin=record)
    assert done.stdout == render_board(Game.from_record(record), language="de") + "\n"
    assert "Prestigetafel" in done.stdout


def test_an_illegal_move_leaves_the_file_as_it_was(run_hansa, tmp_path):
    out = tmp_path / "board.svg"
    out.write_text("before")
    done = run_hansa("show", "-", "--move", "claim Bremen-Minden none", "-o", out, stdin=RECORD)
    assert (done.returncode, out.read_text()) == (1, "before")
    assert "is illegal" in done.stderr


def test_another_format_is_refused(run_hansa, tmp_path):
    done = run_hansa("show", "-", "--out", tmp_path / "board.png", stdin=RECORD)
    assert done.returncode == 1
    assert "board.svg" in done.stderr
    assert not list(tmp_path.iterdir())
