// Batches to fit on. An example's inputs become rows of ones and zeros, which torch multiplies.

struct Batch {
    const Table *tables;
    const int *table_of_example;
    const int *first_seat;  // of each example, among the rows of `own_facts`
    size_t size, input_count, fact_count, output_count;
    Example *examples;
    Real *inputs, *facts, *own_facts;  // all zeros beforehand
    float *values;
};

constexpr int FRESH_TRIES = 8;

// Any finished example, but one that has not been fitted if a few tries find that.
KERNEL(pick_examples)(Batch batch, size_t seed) {
    const Table &table = batch.tables[batch.table_of_example[warp()]];
    Dice dice = seed + warp() * LANES + lane();
    dice = roll(&dice);
    uint32_t filled = min(*table.last_example + 1, (uint32_t)table.example_count), place, found = 0;
    while (!found) {
        int state = table.examples[place = roll_below(&dice, filled)].state;
        found = lanes_where(state == FRESH && lane() < FRESH_TRIES);
        if (!found) found = lanes_where(state != UNFINISHED);
    }
    Example &example = table.examples[from_lane(place, first_of(found))];
    copy_together(batch.examples + warp(), &example);
    example.state = FITTED;
}

KERNEL(spread_examples)(Batch batch) {
    SHARED Description found;
    const Example &example = batch.examples[warp()];
    const Rows *rows_of = batch.tables[batch.table_of_example[warp()]].rows;
    const View &view = describe_together(found, &example.position);
    Real *facts = batch.facts + warp() * batch.fact_count;
    Real *own_facts = batch.own_facts + batch.first_seat[warp()] * batch.fact_count;
    for (int word = lane(); word < 4 * INPUT_BLOCKS; word += LANES)
        for (uint32_t left = ((uint32_t *)found.inputs)[word]; left;) {
            int shift = first_of(left) & ~3;
            Real count = (float)(left >> shift & 15);
            Rows rows = rows_of[8 * word + shift / 4];
            batch.inputs[warp() * batch.input_count + rows.input] = count;
            atomicAdd(facts + rows.fact, count);
            if (rows.owner != EVERYONE)
                own_facts[rows.owner * batch.fact_count + rows.fact] = count;
            left &= ~(15u << shift);
        }
    int part = lane() / MAX_SEATS, seat = lane() % MAX_SEATS;
    if (lane() < LIKING && seat < view.position.seats)
        batch.values[warp() * LIKING + part * MAX_SEATS + relative_seat(&view.position, seat)] =
            example.values[lane()] - (lane() >= SCORE ? view.totals[seat] : 0);
}

// Each example's divergence from its target, and the gradient of that, added to zeros.
KERNEL(judge_priors)(Batch batch, const float *outputs, float *gradients, float *losses) {
    SHARED Listing listing;
    SHARED float logits[MAX_STEPS];
    const Example &example = batch.examples[warp()];
    const Table &table = batch.tables[batch.table_of_example[warp()]];
    outputs += warp() * batch.output_count, gradients += warp() * batch.output_count;
    copy_together(&listing.offers.position, &example.position);
    int count = list_together(listing);
    alignas(16) uint16_t traits[TRAITS];
    float top = FAR_BELOW, odds = 0, loss = 0;
    for (int index = lane(); index < count; index += LANES) {
        traits_of(listing, table, index, traits);
        float logit = 0;
        for (int trait = 0; trait < TRAITS; trait++)
            logit += traits[trait] ? outputs[traits[trait]] : 0;
        top = fmaxf(top, logits[index] = logit);
    }
    top = max_of(top);
    for (int index = lane(); index < count; index += LANES) odds += expf(logits[index] - top);
    float excess = top + logf(sum_of(odds));
    float rest = count > LANES ? fmaxf(1 - sum_of(example.shares[lane()]), 0) / (count - LANES) : 0;
    for (int index = lane(); index < count; index += LANES) {
        float share = rest, logit = logits[index] - excess;
        for (int edge = 0; edge < min(count, LANES); edge++)
            if (example.steps[edge] == listing.steps[index]) share = example.shares[edge];
        loss += share > 1e-20f ? share * (logf(share) - logit) : 0;
        traits_of(listing, table, index, traits);
        for (int trait = 0; trait < TRAITS; trait++)
            if (traits[trait]) atomicAdd(gradients + traits[trait], expf(logit) - share);
    }
    losses[warp()] = sum_of(loss);
}

// So that a test can see what the games have asked the network. Idle games leave theirs as it is.
KERNEL(copy_leaves)(Hall hall, Example *examples) {
    Game &game = hall.games[warp()];
    if (game.leaf) copy_together(&examples[warp()].position, &node_of(game, game.leaf).position);
}
