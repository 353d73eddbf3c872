from urllib.parse import urlsplit

from tests.processes import needs
from tests.web.visitor import DESKTOP, LAST_CHANCE, OPENING, Visitor, expect

TOKEN = "a-token-for-the-page-tests"

# Over a LAN the page is no secure context, and lacks these.
INSECURE = "delete Crypto.prototype.randomUUID; delete Navigator.prototype.locks;"


def play_a_short_game(visitor):
    visitor.open(LAST_CHANCE.replace("actions 1", "actions 2")).settings(levels=[0, 7, 1])
    visitor.play(visitor.saved(), "place t Bremen-Minden").reload().press("End turn")
    expect(visitor["#result"]).to_have_text("Bo wins")
    assert visitor.steps()[:2] == ["place t Bremen-Minden", "end"]


def test_a_game_is_played_through_a_link_with_a_token_and_a_restart(visit, start_server):
    server = start_server(env={"HANSA_TOKEN": TOKEN})
    visitor = visit(address=f"{server.http}/#token={TOKEN}", script=INSECURE).wait()
    assert TOKEN not in visitor.page.url
    play_a_short_game(visitor)

    stranger = visit(address=server.http)
    stranger.page.get_by_label("Token", exact=True).fill("wrong")
    stranger.press("Connect")
    expect(stranger["dialog h2"]).to_have_text("That token was refused")
    stranger.page.get_by_label("Token", exact=True).fill(TOKEN)
    assert stranger.send("Connect").saved().round == 1

    visitor.open(LAST_CHANCE).settings(levels=[0, 7, 1])
    visitor.do("Pause", "End turn")
    server.close()
    visitor.press("Let the bots play on")
    expect(visitor["[data-alert=connection]"]).to_contain_text("cannot be reached")
    assert visitor.record().endswith("\nend\n")
    start_server("--http-port", urlsplit(server.http).port, env={"HANSA_TOKEN": TOKEN})
    expect(visitor["#result"]).to_have_text("Bo wins")
    expect(visitor["[data-alert]"]).to_have_count(0)


def test_a_step_that_finds_no_server_is_played_when_it_is_back(visitor):
    before = visitor.open(OPENING).steps()
    visitor.page.context.set_offline(True)
    visitor.press("End turn")
    expect(visitor["[data-alert=connection]"]).to_be_visible()
    visitor.form("My games")
    expect(visitor["dialog li"]).to_have_count(2)
    visitor.page.keyboard.press("Escape")
    visitor.page.context.set_offline(False)
    assert visitor.steps() == [*before, "end"]


def test_a_failed_load_can_be_retried(visitor):
    visitor.open(OPENING)
    failure = {"status": 500, "json": {"code": "internal", "message": "out of order"}}
    visitor.page.route("**/PlaySteps", lambda route: route.fulfill(**failure), times=1)
    visitor.page.reload()
    expect(visitor["[data-alert=error]"]).to_contain_text("out of order")
    assert len(visitor.do("Retry").steps()) == 6


def test_a_short_game_runs_in_firefox(driver, server):
    # Whatever Firefox would fetch for itself goes to a proxy on loopback, where none listens.
    closed = {"type": 1, "http": "127.0.0.1", "http_port": 9, "ssl": "127.0.0.1", "ssl_port": 9}
    quiet = {f"network.proxy.{name}": value for name, value in closed.items()}
    quiet |= {"network.proxy.failover_direct": False, "network.proxy.allow_bypass": False}
    firefox = driver.firefox.launch(
        channel="moz-firefox", executable_path=needs("firefox-esr"), firefox_user_prefs=quiet
    )
    try:
        # Firefox cannot be told to pretend these.
        media = dict.fromkeys(
            ["color_scheme", "reduced_motion", "forced_colors", "contrast"], "null"
        )
        visitor = Visitor(firefox.new_context(**DESKTOP | media), server.http).wait()
        play_a_short_game(visitor)
        assert visitor.faults == []
    finally:
        firefox.close()
