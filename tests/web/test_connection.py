from tests.web.visitor import OPENING, expect

TOKEN = "a-token-for-the-page-tests"


def test_the_token_comes_from_the_link_or_is_asked_for(visit, start_server):
    server = start_server(env={"HANSA_TOKEN": TOKEN})
    visitor = visit(f"{server.http}/#token={TOKEN}").wait()
    assert TOKEN not in visitor.page.url
    visitor.page.reload()
    assert visitor.saved().round == 1

    stranger = visit(server.http)
    stranger.page.get_by_label("Token", exact=True).fill("wrong")
    stranger.press("Connect")
    expect(stranger["dialog h2"]).to_have_text("That token was refused")
    stranger.page.get_by_label("Token", exact=True).fill(TOKEN)
    stranger.send("Connect")
    assert stranger.saved().round == 1


def test_a_lost_connection_is_reported_and_loses_nothing(visitor):
    visitor.open(OPENING)
    before = visitor.steps()
    visitor.page.context.set_offline(True)
    visitor.press("End turn")
    expect(visitor["#error"]).to_contain_text("cannot be reached")
    visitor.page.context.set_offline(False)
    visitor.press("End turn")
    assert visitor.steps() == [*before, "end"]
    expect(visitor["#error"]).to_be_hidden()
