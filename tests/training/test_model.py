"""The torch model is the function that the kernels compute, and its gradients are right."""

import pytest

import hansa
from hansa.search.network.file import load_network
from hansa.search.network.inference import KERNELS
from hansa.search.probes import judge
from hansa.training.examples import Examples
from tests.processes import ROOT
from tests.search.support import stored_positions

torch = pytest.importorskip("torch", reason="needs torch")

from hansa.training.layers import Dense, Rows  # noqa: E402
from hansa.training.loudness import make_teachable  # noqa: E402
from hansa.training.model import Batch, Model, layout_for  # noqa: E402

LAYOUT = layout_for([], load_network().layout)


def model_of(network):
    return Model.of(network, network.width, network.hidden, network.seat_width)


@pytest.fixture(scope="module")
def games():
    by_count = [[g for g in stored_positions(41) if g.rules.players == n] for n in range(2, 6)]
    return [game for some, n in zip(by_count, (70, 40, 60, 50), strict=True) for game in some[:n]]


@pytest.fixture(scope="module")
def batch(games):
    examples = Examples(LAYOUT, len(games), 1)
    for game in games:
        examples.add_position(game.state)
    return Batch.take(examples)


@pytest.mark.parametrize("kernel", KERNELS)
def test_each_kernel_agrees_with_torch(kernel, games, batch):
    network = load_network()
    with torch.no_grad():
        expected = model_of(network)(batch)
    evaluator = network.evaluator(kernel)
    for index, game in enumerate(games):
        values, wins, scores, logits = judge(evaluator, game.state)
        players = game.rules.players
        rows = [(seat - game.to_move + 1) % players for seat in range(players)]
        now = torch.tensor([score.total for score in game.scores()])
        assert values == pytest.approx(expected.value_logits[index, rows].sigmoid(), abs=0.03)
        assert wins == pytest.approx(expected.log_win_chances[index, rows].exp(), abs=0.03)
        assert scores == pytest.approx(
            (now + expected.points_to_come[index, rows]).clamp(min=0), abs=0.5
        )
        prior = torch.tensor(list(logits.values())).softmax(0).tolist()
        assert prior == pytest.approx(
            expected.log_prior[batch.step_owners == index].exp(), abs=0.06
        )


def test_a_network_survives_the_trip_through_torch():
    network = load_network().arranged(LAYOUT)
    again = model_of(network).export(network.games)
    assert (again.rows, again.fact_rows) == (network.rows, network.fact_rows)
    assert again.stacks[1].hidden.weights == network.stacks[1].hidden.weights


@pytest.mark.parametrize("path", [None, ROOT / "benchmarks/first-hour.hnet"])
def test_a_widened_network_starts_as_the_same_function(games, path):
    network = load_network(path)
    shape = 2 * network.width, network.hidden + 32, network.seat_width + 128
    wider = Model.of(network, *shape).export(0).evaluator()
    for game in games[::20]:
        before, after = judge(network.evaluator(), game.state), judge(wider, game.state)
        assert after[1] == pytest.approx(before[1], abs=1e-3)
        assert after[3] == pytest.approx(before[3], abs=1e-2)


def same_gradients(ours, plain, parameters):
    weights = torch.randn(ours.shape)
    both = (torch.autograd.grad((each * weights).sum(), parameters) for each in (ours, plain))
    torch.testing.assert_close(ours, plain, atol=1e-3, rtol=1e-3)
    torch.testing.assert_close(*both, atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize("part", ["inputs", "facts", "own_facts"])
def test_a_first_layer_has_the_gradients_of_torchs_own(batch, part):
    torch.manual_seed(1)
    table = LAYOUT.inputs if part == "inputs" else LAYOUT.facts
    layer, bags = Rows(table, 128, 1.0, bias=True), getattr(batch, part)
    plain = torch.nn.functional.embedding_bag(bags.rows, layer.weights(), bags.starts, mode="sum")
    same_gradients(layer(bags), plain, list(layer.parameters()))


def test_the_prior_has_the_gradients_of_a_dense_layer(batch):
    torch.manual_seed(1)
    layer = Dense(32, LAYOUT.outputs.size, 0.1, hidden=False)
    hidden = torch.rand(len(batch.values), 32, requires_grad=True)
    traits = batch.traits.long()
    plain = (layer(hidden, batch.sizes)[batch.step_owners[:, None], traits] * (traits != 0)).sum(1)
    ours = layer.some(hidden, batch.sizes, batch.traits, batch.step_starts)
    same_gradients(ours, plain, [hidden, *layer.parameters()])


def test_a_seat_has_the_same_facts_whoever_is_to_decide():
    def own_facts(turn):
        examples = Examples(LAYOUT, 1, 1)
        lines = f"turn {turn}\nroute Hamburg-Stade p3\nseat p3 prestige 4 keys 3"
        examples.add_position(hansa.Game.from_record(f"players: 4\n{lines}").state)
        bags = Batch.take(examples).own_facts
        return [set(bag.tolist()) for bag in bags.rows.tensor_split(bags.starts[1:].long())]

    two_away, one_away = own_facts("p1")[2], own_facts("p2")[1]
    assert len(two_away - one_away) == len(one_away - two_away) == 1  # the turns until its own
    assert len(two_away - own_facts("p1")[1]) > 5


def test_a_file_is_made_teachable_and_stays_the_same_function(games):
    network = load_network(ROOT / "benchmarks/release.hnet")
    model = model_of(network)
    loud = model.rows.weights().norm()
    assert (model.hidden.weights().norm(dim=2) < 0.01).any(), "the release has dead units"
    make_teachable(model)
    assert model.rows.weights().norm() < 0.9 * loud
    assert (model.hidden.weights().norm(dim=2) > 0.05).all()
    quiet = model.export(0).evaluator()
    for game in games[::20]:
        before, after = judge(network.evaluator(), game.state), judge(quiet, game.state)
        assert after[1] == pytest.approx(before[1], abs=0.04)
