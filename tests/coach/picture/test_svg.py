import pytest

from hansa.coach.picture.svg import shorten, text_width


@pytest.mark.parametrize("name", ["W" * 40, "Maximiliane von Habsburg", "田" * 30])
def test_a_long_name_is_cut_to_its_room(name):
    short = shorten(name, 17, 160)
    assert short.endswith("…")
    assert 100 < text_width(short, 17) <= 160
