import pytest

from hansa.arena.results.sprt import Sprt
from hansa.arena.schedule import Schedule
from hansa.arena.settings.plan import combine, make_tournament, read_file
from hansa.arena.settings.schema import read_bot_flags, read_settings
from hansa.engine.errors import InputError
from hansa.search.options import Clock

SPRING = """\
# Frühling
players = 4
games = 300
time = "20ms"
house = ["keys-score"]
secret = "s"

[bots]
champion = "hansa"
quick = "written,simulations=50"

[bots."Jürgen's"]
bot = "127.0.0.1:6000"
clock = "1s+10ms"
concurrency = 2
"""


def flags(*bots, **values):
    return read_settings({**values, "bots": read_bot_flags(bots)})


def from_flags(*bots, **values):
    return make_tournament(flags(*bots, **values))


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "spring.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_file(path)

    return read


def test_a_file_says_the_same_as_flags(read):
    assert make_tournament(read(SPRING)) == from_flags(
        "champion=hansa",
        "quick=written,simulations=50",
        "Jürgen's=grpc://127.0.0.1:6000,clock=1s+10ms,concurrency=2",
        **{"players": "4", "games": "300", "time": "20ms", "house": "keys-score", "secret": "s"},
    )


@pytest.mark.parametrize(
    "saved",
    [
        SPRING.replace("\n", "\r\n").encode("utf-8-sig"),
        SPRING.encode("utf-16"),
        SPRING.encode("cp1252"),
        SPRING.replace(" = ", "\u00a0=\t").replace('"20ms"', "“20 MS”"),
        SPRING.replace("games = 300", 'Games = "300"'),
    ],
    ids=["bom-crlf", "utf-16", "windows-1252", "pasted", "loose"],
)
def test_a_file_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved) == read(SPRING)


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("games", "gmaes", r'spring.toml: .*"gmaes".*Did you mean "games"'),
        ("concurrency", "concurency", r'Jürgen.*Did you mean "concurrency"'),
        ("simulations", "simulatons", r'quick.*Did you mean "simulations"'),
        ('"hansa"', '"hanza"', r'champion.*Did you mean "hansa"'),
        ("keys-score", "key-scores", r"not a house rule.*keys-score"),
        ("bot =", "address =", r'Did you mean "bot"'),
        ('"20ms"', "20", r"time.*250ms"),
        ('"20ms"', "20ms", r"not TOML.*line 4"),
        ("players = 4", "players = 6", r"players"),
        ("players = 4", 'players = 2\nrules = "bigbox"', r"players"),
        ("games = 300", "games = 0", r"games must be from 1"),
        ("games = 300", "max_rounds = 0", r"max-rounds must be from 1"),
        ("games = 300", "games = true", r"games.*whole number"),
        ("games = 300", "games = 3\nGames = 4", r"games is set twice"),
        ("[bots]", "[bots]\ngames = 5", r"put it above \[bots\]"),
        ("concurrency = 2", "games = 2", r"belongs to the tournament"),
        ("concurrency = 2", "level = 9", r"Jürgen.*level must be .* 1 to 8"),
        ("concurrency = 2", 'token-env = "NO_SUCH_VARIABLE"', r"NO_SUCH_VARIABLE.*empty"),
        ("written,simulations=50", "hansa,network=lost.hnet", r"no network file .*lost.hnet"),
        ("written,simulations=50", "written,concurrency=2", r"only a remote bot"),
        ("written,simulations=50", "written,command=ls", r"only a remote bot"),
        ("127.0.0.1:6000", "127.0.0.1:{port}", r"needs a command with \{port\}"),
        ("concurrency = 2", "command = 'python \"bot.py'", r"cannot be split"),
        ("concurrency = 2", "command = []", r"not a command"),
        ("games = 300", "starts = 'lost.hansa'", r"no file of starts .*lost.hansa"),
        ("127.0.0.1:6000", "ftp://127.0.0.1:6000", r"not an address"),
        ("secret", "sprt = {h1 = 9}\nsecret", r"h0 < h1 < 4"),
        ("secret", 'sprt = true\nschedule = "round robin"\nsecret', r"needs the gauntlet"),
    ],
)
def test_a_mistake_is_named(read, right, wrong, words):
    with pytest.raises(InputError, match=words):
        make_tournament(read(SPRING.replace(right, wrong)))


def test_a_bots_own_budget_replaces_the_tournaments():
    bots = from_flags("a=hansa", "b=hansa,simulations=9", "c=hansa,clock=2s", time="20ms").entrants
    budgets = [(bot.time_ms, bot.simulations, bot.clock) for bot in bots]
    assert budgets == [(20, None, None), (None, 9, None), (None, None, Clock(2000))]


def test_a_low_level_needs_no_time():
    assert [bot.time_ms for bot in from_flags("hansa", "hansa,level=3").entrants] == [100, None]


def test_flags_override_a_file(read):
    overrides = flags("champion=greedy", "new=random", simulations="7")
    bots = make_tournament(combine(read(SPRING), overrides)).entrants
    assert [bot.name for bot in bots] == ["champion", "quick", "Jürgen's", "new"]
    assert (bots[0].bot, bots[0].time_ms, bots[0].simulations) == ("greedy", None, 7)


def test_paths_in_a_file_start_from_its_folder(read, tmp_path):
    (tmp_path / "token").write_text("sesame\n")
    settings = read('out = "results"\n' + SPRING + 'token_file = "token"')
    bot = make_tournament(settings).entrants[-1]
    assert (settings["out"], bot.token) == (tmp_path / "results", "sesame")
    assert "sesame" not in repr(bot)


def test_names_on_the_command_line():
    names = ["=1+1", "<script>", "a, b", "hansa=1"]
    bots = [f"{name}=greedy,time=1ms" for name in names] + ["greedy", "greedy", "localhost:1"]
    entrants = from_flags(*bots).entrants
    assert [bot.name for bot in entrants] == [*names, "greedy", "greedy-2", "remote"]
    with pytest.raises(InputError, match="two bots are named"):
        from_flags("a=greedy", "a=random")
    with pytest.raises(InputError, match="printable"):
        from_flags("a\x1b[2J=greedy")


def test_a_command_takes_the_rest_of_the_flag_and_a_port(read, tmp_path):
    own = "time=1s,command=run 'my bot' --at={port} --sizes=1,2"
    fixed, one, other = from_flags(
        f"a=127.0.0.1:6000,{own}", f"127.0.0.1:{{port}},{own}", f"c=http://127.0.0.1:{{port}},{own}"
    ).entrants
    assert fixed.command.words == ("run", "my bot", "--at=6000", "--sizes=1,2")
    ports = [bot.bot.rpartition(":")[2] for bot in (one, other)]
    assert [bot.command.words[2] for bot in (one, other)] == [f"--at={port}" for port in ports]
    assert (one.name, one.time_ms, len(set(ports))) == ("remote", 1000, 2)
    listed = make_tournament(read(SPRING + 'command = ["my bot", 6000]')).entrants[-1]
    assert listed.command == (("my bot", "6000"), str(tmp_path))
    with pytest.raises(InputError, match="two different commands"):
        from_flags("a=127.0.0.1:1,command=one", "b=127.0.0.1:1,command=two")


def test_the_sprt_makes_a_gauntlet():
    tournament = from_flags("hansa", "greedy", sprt="h1=1.5,alpha=1%")
    assert (tournament.schedule, tournament.sprt) == (Schedule.GAUNTLET, Sprt(h1=1.5, alpha=0.01))


def test_the_default_workers_leave_a_core_for_each_thread():
    assert from_flags("hansa", "127.0.0.1:1,threads=8").default_workers(cores=8) == 8
    assert from_flags("hansa", "hansa,threads=3").default_workers(cores=8) == 2
    assert from_flags("hansa,threads=3").default_workers(cores=2) == 1
