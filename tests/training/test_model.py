"""The torch model is the function that the kernels compute, and its gradients are right."""

import pytest

from hansa.search.network import KERNELS
from hansa.search.network_file import load_network
from hansa.search.probes import judge
from hansa.training.examples import Examples
from tests.search.support import stored_positions

torch = pytest.importorskip("torch", reason="needs torch")

from hansa.training.model import Batch, Model  # noqa: E402


@pytest.fixture(scope="module")
def games():
    by_count = [[g for g in stored_positions(41) if g.rules.players == n] for n in range(2, 6)]
    return [game for some in by_count for game in some[:60]]


@pytest.fixture(scope="module")
def batch(games):
    examples = Examples(len(games), 1)
    for game in games:
        examples.add_position(game.state)
    return Batch.take(examples)


@pytest.mark.parametrize("kernel", KERNELS)
def test_each_kernel_agrees_with_torch(kernel, games, batch):
    network = load_network()
    with torch.no_grad():
        expected = Model.of(network)(batch)
    evaluator = network.evaluator(kernel)
    for index, game in enumerate(games):
        values, wins, scores, logits = judge(evaluator, game.state)
        players = game.rules.players
        rows = [(seat - game.to_move + 1) % players for seat in range(players)]
        now = torch.tensor([score.total for score in game.scores()])
        assert values == pytest.approx(expected.value_logits[index, rows].sigmoid(), abs=0.03)
        assert wins == pytest.approx(expected.log_win_chances[index, rows].exp(), abs=0.03)
        assert scores == pytest.approx(now + expected.points_to_come[index, rows], abs=0.5)
        prior = torch.tensor(list(logits.values())).softmax(0).tolist()
        assert prior == pytest.approx(
            expected.log_prior[batch.step_owners == index].exp(), abs=0.06
        )


def test_a_network_survives_the_trip_through_torch():
    network = load_network()
    again = Model.of(network).export(network.games)
    assert again.rows == network.rows
    assert again.stacks[1].hidden.weights == network.stacks[1].hidden.weights


def test_a_widened_network_starts_as_the_same_function(games):
    network = load_network()
    wider = Model.of(network, 2 * network.width, 2 * network.hidden).export(0).evaluator()
    for game in games[::20]:
        before, after = judge(network.evaluator(), game.state), judge(wider, game.state)
        assert after[1] == pytest.approx(before[1], abs=1e-3)
        assert after[3] == pytest.approx(before[3], abs=1e-2)


def test_the_sparse_layers_have_the_gradients_of_dense_ones(batch):
    torch.manual_seed(1)
    model = Model(128, 32)
    weights = torch.randn(len(batch.shares))

    def gradients(log_prior):
        used = [model.rows, model.slopes, model.prior.own, model.prior.offsets]
        return torch.autograd.grad(log_prior @ weights, used)

    sums = torch.nn.functional.embedding_bag(
        batch.inputs, model.first_layer(), batch.input_starts, mode="sum"
    )
    outputs = model.prior(model.hidden(sums.clamp(0, 1).view(4, -1, 128)).clamp(0, 1)).flatten(0, 1)
    traits = batch.traits.long()
    logits = (outputs[batch.step_owners[:, None], traits] * (traits != 0)).sum(dim=1)
    plain = torch.cat(
        [part.log_softmax(0) for part in logits.split(batch.step_starts.diff().tolist())]
    )
    for ours, expected in zip(gradients(model(batch).log_prior), gradients(plain), strict=True):
        torch.testing.assert_close(ours, expected, atol=1e-3, rtol=1e-3)
