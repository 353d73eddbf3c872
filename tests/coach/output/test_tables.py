from hansa.coach.output.tables import padded, table, width, wrapped


def test_columns_line_up_whatever_the_script():
    rows = [["Bot", "Games"], ["小明", "1"], ["Zoe\u0308", "007"], ["1e3", "22.50"]]
    assert table(rows).splitlines() == [
        "Bot   Games",
        "小明      1",
        "Zoe\u0308     007",
        "1e3   22.50",
    ]
    assert table([["a", "b", "c"], ["1", "two", "33"]], left=2) == "a  b     c\n1  two  33"
    assert padded("小明", 6) == "小明  "


def test_chinese_wraps_without_spaces_and_a_route_stays_whole():
    text = "小明在這條道路放置一個貿易者，然後宣告完成道路 Hamburg-Lübeck 得到聲望。"
    lines = wrapped(text, 22, "提示：")
    assert max(map(width, lines)) <= 22
    assert lines[0].startswith("提示：小明") and lines[1].startswith(" " * 6 + lines[1][6])
    assert any("Hamburg-Lübeck" in line for line in lines)
    assert "".join(lines).replace(" ", "") == "提示：" + text.replace(" ", "")
