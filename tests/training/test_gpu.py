"""The GPU's kernels, run on fibres, see and learn what the CPU's training does."""

import importlib
import random
from types import SimpleNamespace

import numpy as np
import pytest

from hansa.search.network.file import load_network
from hansa.search.probes import judge
from hansa.training.examples import Examples
from tests.processes import ROOT

torch = pytest.importorskip("torch", reason="needs torch")

from hansa.training.model import Batch  # noqa: E402

GROUPS = {("base", 2): (1,), ("east", 3): (1,), ("britannia", 4): (1,), ("base", 5): (1,)}


@pytest.fixture(scope="module")
def gpu(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "scripts/gpu")
        kernels, students, train = map(importlib.import_module, ("kernels", "students", "train"))
        patch.setattr(train, "GROUPS", GROUPS)
        folder = tmp_path_factory.mktemp("gpu")
        library = kernels.Kernels(kernels.build("cpu", folder))
        flags = f"--shapes {load_network().shape} --simulations 6 6 --group 1 --batch 200"
        args = train.parse([*flags.split(), "--window=8000", "--seconds=1", f"--out={folder}"])
        run = train.Run(args, library)
    model = run.students[0].average
    return SimpleNamespace(
        run=run,
        model=model,
        launch=library.launch,
        predict=lambda batch: students.predict(model, batch)[:2],
        batch_of=lambda tables: students.Batch(library, model.layout, run.tables, tables),
    )


def played_on(start, rng):
    """By the prior, so that seats hold offices and markers."""
    state, evaluator = start.copy(), load_network().evaluator()
    for _ in range(rng.randrange(400)):
        after = state.copy()
        logits = judge(evaluator, state)[3]
        after.play(rng.choices(list(logits), np.exp(list(logits.values())))[0])
        while after.to_move is None and not after.endings:
            after.play(after.sample_draw(rng.getrandbits(64)))
        if after.endings:
            break
        state = after
    return state


def test_a_batch_has_the_values_and_priors_of_the_cpus(gpu):
    rng, tables = random.Random(1), sorted([0, 1, 2, 3] * 15)
    batch, examples = gpu.batch_of(tables), Examples(gpu.model.layout, len(tables), 1)
    for row, index in enumerate(tables):
        table = gpu.run.tables[index]
        state = played_on(rng.choice(table.starts[:80]), rng)  # half are on changed boards
        examples.add_position(state)
        position = torch.tensor(list(table.position_of(state)), dtype=torch.uint8)
        batch.examples[row, : len(position)] = position
    batch.spread()
    values, priors = gpu.predict(batch)
    cpu = Batch.take(examples)
    expected = gpu.model(cpu)
    assert torch.allclose(values[:, :5], expected.value_logits, atol=1e-4)

    # These examples have no target, so an output's gradient is the prior of the steps that use it.
    slopes, wanted = torch.zeros_like(priors), torch.zeros_like(priors)
    gpu.launch("judge_priors", batch.struct, priors, slopes, torch.empty(len(tables)))
    counts = cpu.step_starts.diff()[cpu.step_owners]
    shares = expected.log_prior.exp() - torch.where(counts > 32, 1 / (counts - 32), 0)
    for outputs in cpu.traits.long().T:
        wanted.index_put_((cpu.step_owners, outputs), shares, accumulate=True)
    assert torch.allclose(slopes[:, 1:], wanted[:, 1:], atol=1e-3)


def test_games_get_the_models_answers_and_end_in_examples_that_teach_it(gpu):
    run, hall, leaves = gpu.run, gpu.run.halls[0], gpu.batch_of([0, 1, 2, 3])
    ended, compared = np.zeros(len(GROUPS)), 0
    while not ended.all():
        hall.play(6)
        hall.evaluate()
        leaves.examples.zero_()
        gpu.launch("copy_leaves", hall.struct, leaves.examples)
        gpu.launch("expand", hall.struct)
        if leaves.examples.any(dim=1).all():
            leaves.spread()
            values, priors = gpu.predict(leaves)
            outputs = hall.outputs[:, 0]
            found = outputs[:, :15] + hall.seat_outputs[..., :3].mT.flatten(1)
            assert (found - values)[leaves.seated.repeat(1, 3)].abs().max() < 0.15
            assert torch.allclose(
                outputs[:, 17:][:, : priors.shape[1] - 1], priors[:, 1:], atol=0.15
            )
            compared += 1
        tallies = run.take_results()
        assert not any(tally.capped for tally in tallies)
        ended += [tally.games for tally in tallies]
    assert compared > 10

    student, losses = run.students[0], []
    run.prepare_step(done=0)
    student.rate.fill_(1e-4)
    for _ in range(5):
        run.fit()
        losses.append(student.losses.clone())
        student.losses.zero_()
    assert (losses[0] < torch.tensor([0.4, 0.1, 0.1, 15])).all(), "the network knows such games"
    assert (losses[-1] < losses[0]).all()
    run.save()
    saved = load_network(run.args.out / f"{load_network().shape}.hnet")
    assert saved.games == load_network().games + ended.sum()
    start = run.tables[1].starts[-1]
    wins = (judge(network.evaluator(), start)[1] for network in (saved, load_network()))
    assert next(wins) == pytest.approx(next(wins), abs=0.03)
