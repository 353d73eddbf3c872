import pytest

from hansa.engine.game import Game
from tests.web.visitor import OPENING, expect

RECORD = OPENING + "place t Göttingen-Quedlinburg\n"


def test_a_file_opens_in_any_encoding_and_is_saved_again(visitor):
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        data = RECORD.replace("\n", "\r\n").encode(encoding)
        visitor.press("Open")
        visitor["[type=file]"].set_input_files({"name": "a.hansa", "mimeType": "", "buffer": data})
        expect(visitor["dialog textarea"]).to_have_value(RECORD)
        visitor.send("Open")
    visitor.press("Save")
    visitor["dialog"].wait_for()
    with visitor.page.expect_download() as download:
        visitor.press("Download")
    assert download.value.suggested_filename.endswith(".hansa")
    assert download.value.path().read_text(encoding="utf-8") == Game.from_record(RECORD).record()


def test_a_bad_record_is_explained_and_what_was_pasted_stays(visitor):
    record = OPENING + "place t Bremen-Mindn\n"
    visitor.press("Open")
    visitor["dialog textarea"].fill(record)
    visitor.press("Open")
    expect(visitor["dialog .problem"]).to_contain_text("line 8")
    expect(visitor["dialog textarea"]).to_have_value(record)


@pytest.mark.parametrize("answer", ["Back to the game", "Keep this line"])
def test_another_line_is_tried_from_an_earlier_move(visitor, answer):
    visitor.open(RECORD)
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowLeft"):
        visitor.page.keyboard.press(key)
    visitor.wait()
    assert visitor["[data-route] [data-piece]"].count() == 1
    line = Game.from_record(RECORD).history.start
    line.play("place t Bremen-Minden")
    visitor.play(line, "income 3t")
    visitor.page.reload()
    visitor.wait().press(answer)
    kept = line if answer == "Keep this line" else Game.from_record(RECORD)
    assert visitor.saved().record() == kept.record()
