// Simulations, as search/tree/walker.pyx has them, but one at a time: each stops at its leaf until
// the network has answered for all games. In a `Values`, each lane has one number.

constexpr float FAR_BELOW = -1e9f;
constexpr float SAMPLING_NOISE = 0.75f;
constexpr float LEAST_LOGIT = -14;
constexpr float POINTS_PER_OUTPUT = 10;
constexpr int TOP_RANK = 511;
constexpr float RANKS_PER_LOGIT = 24;

DEVICE int value_index() { return lane() % VALUES; }

// Sorts the hand too, since no rule reads its order, and so more positions transpose.
DEVICE void play_sorted(Position *position, Step step) {
    play_step(position, step);
    uint8_t *hand = position->hand_order;
    for (int at = position->hand_size - 1; at > 0 && hand[at] < hand[at - 1]; at--) {
        uint8_t piece = hand[at];
        hand[at] = hand[at - 1], hand[at - 1] = piece;
    }
}

DEVICE uint64_t key_of(const Position *position) {
    uint64_t key = 0;
    for (int at = lane(); at < (int)sizeof(Position) / 8; at += LANES) {
        Dice dice = ((const uint64_t *)position)[at] + at * 0xD1342543DE82EF95ULL;
        key += roll(&dice);
    }
    uint64_t high = sum_whole(key >> 32);
    return high << 32 | sum_whole(key);
}

DEVICE uint32_t new_node(Game &game, uint64_t key) {
    uint32_t serial = game.last_node + 1;
    ALONE(game.keys[key % KEY_SLOTS] = game.last_node = serial);
    return serial;
}

DEVICE uint32_t find_node(Game &game, uint64_t key) {
    uint32_t serial = game.keys[key % KEY_SLOTS];
    return is_kept(game, serial) && node_of(game, serial).key == key ? serial : 0;
}

// One that needs the network has no steps yet, and is not over.
DEVICE uint32_t make_node(Game &game, const Position *position, uint64_t key) {
    uint32_t serial = new_node(game, key);
    Node &node = node_of(game, serial);
    copy_together(&node.position, position);
    bool drawing = position->phase == DRAWING, over = position->phase == OVER;
    Edge edge = {};
    edge.step = drawing ? make_step(DRAW, 0, lane() % MARKER_KINDS, 0) : make_step(END, 0, 0, 0);
    edge.passes = !drawing;
    int count = drawing ? MARKER_KINDS : must_end(position);
    if (lane() < count) node.edges[lane()] = edge;
    if (lane() < VALUES) node.mean[lane()] = 0;
    ALONE(
        node.key = key, node.visits = node.winner = 0, node.count = count;
        node.mover = position->mover, node.drawing = drawing, node.over = over; if (over) {
            ending_values(position, (Values *)node.mean);
            for (int seat = 0; seat < position->seats; seat++)
                if (node.mean[WIN + seat] == 1) node.winner = seat + 1;
        }
    );
    return serial;
}

DEVICE void back_up(Game &game, int depth, Node &leaf) {
    float discount = value_index() < WIN ? turn_discount(leaf.position.seats) : 1;
    float mean = leaf.mean[value_index()], found = mean;
    uint32_t visits = leaf.visits + 1;
    int winner = leaf.winner;
    ALONE(leaf.visits = visits);
    while (depth--) {
        Node &node = game.nodes[game.path[depth] / LANES];
        Edge &taken = node.edges[game.path[depth] % LANES], edge = taken;
        float own = node.mean[value_index()], proven = mean;
        uint32_t own_visits = node.visits + 1;
        int mover = node.mover, own_winner = node.winner;
        bool decided = winner && !node.drawing && (winner == mover + 1 || node.count == 1);
        edge.visits += edge.visits < UINT16_MAX;
        if (visits > edge.visits) found = mean;  // other orders of the steps have searched it too
        if (edge.passes) found *= discount, mean *= discount;
        float charge = edge.charge * CHARGE_UNIT;
        float by_mean = from_lane(mean, mover) - charge, by_last = from_lane(found, mover) - charge;
        edge.value = visits >= edge.visits || winner
                         ? by_mean
                         : edge.value + (by_last - edge.value) / edge.visits;
        if (!own_winner) own = decided ? proven : own + (found - own) / own_visits;
        if (!own_winner && decided) own_winner = winner;
        sync();
        if (lane() < VALUES) node.mean[lane()] = own;
        if (!lane()) taken = edge, node.visits = own_visits, node.winner = own_winner;
        mean = own, visits = own_visits, winner = own_winner;
    }
    sync();
}

DEVICE int choose(Game &game, const Node &node, const Edge &edge, const Tuning &tuning) {
    if (node.drawing) {
        Dice dice = game.dice;
        ALONE(roll(&game.dice));
        return step_what(sample_draw(&node.position, &dice));
    }
    if (node.count == 1) return 0;
    bool exists = lane() < node.count;
    float win = node.mean[WIN + node.mover], doubt = sqrtf(fabsf(4 * win * (1 - win)));
    float spread = tuning.settled_exploration * (1 - doubt) + doubt, visits = node.visits;
    float weight =
        tuning.exploration * spread * sqrtf(visits) * visits / (visits + tuning.young_visits);
    float prior = exists ? expf(logit_of(edge)) : 0;
    float tried = sum_whole(edge.visits ? prior * 65536 : 0) / 65536.f;
    float untried = node.mean[VALUE + node.mover] - tuning.first_play_cut * spread * sqrtf(tried);
    float score = (edge.visits ? edge.value : untried) + weight * prior / (edge.visits + 1);
    return best_lane(exists ? score : FAR_BELOW);
}

// Down from the root by this edge. Returns whether the leaf waits for the network.
DEVICE bool simulate(Game &game, int index, Position *position, const Tuning &tuning) {
    Node *node = &node_of(game, game.root);
    Edge edge = node->edges[lane()];
    for (int depth = 1;; depth++) {
        uint32_t child = from_lane(edge.child, index);
        Step step = from_lane((Step)edge.step, index);
        if (!lane()) game.path[depth - 1] = (node - game.nodes) * LANES + index;
        if (!is_kept(game, child)) {
            copy_together(position, &node->position);
            ALONE(play_sorted(position, step));
            uint64_t key = key_of(position);
            if (!(child = find_node(game, key))) child = make_node(game, position, key);
            if (!lane()) node->edges[index].child = child;
        }
        node = &node_of(game, child);
        edge = node->edges[lane()];
        if (node->over || node->winner || (depth > MOST_DEPTH - 8 && node->visits)) {
            back_up(game, depth, *node);
            return false;
        }
        if (!node->count) {
            ALONE(game.leaf = child, game.depth = depth);
            return true;
        }
        index = choose(game, *node, edge, tuning);
    }
}

DEVICE void read_values(const Hall &hall, Game &game, const Position *position, Node &leaf) {
    int part = value_index() / MAX_SEATS, seat = value_index() % MAX_SEATS;
    bool seated = lane() < LIKING && seat < position->seats;
    float out = 0;
    if (seated) {
        int row = relative_seat(position, seat);
        out = (float)hall.outputs[warp() * hall.output_count + part * MAX_SEATS + row] +
              (float)hall.seat_outputs[(warp() * MAX_SEATS + row) * SEAT_OUTPUTS + part];
    }
    float odds = expf(fminf(fmaxf(out, -30), 30)), total = sum_of(seated && part == 1 ? odds : 0);
    float points = fmaxf(game.totals[seat] + POINTS_PER_OUTPUT * out, 0);
    float value = part == 0 ? odds / (1 + odds) : part == 1 ? odds / total : points;
    if (lane() < VALUES) leaf.mean[lane()] = seated ? value : 0;
    ALONE(if (game.styled) Specialist_evaluate(&game.style, position, (Values *)leaf.mean, NULL));
}

DEVICE float rank_step(const Hall &hall, Game &game, Listing &listing, int index, float late) {
    const Position *position = &listing.offers.position;
    const Real *outputs = hall.outputs + warp() * hall.output_count + VALUES;
    const Tuning *tuning = &hall.recipe->tuning;
    Step step = listing.steps[index];
    alignas(16) uint16_t traits[TRAITS];
    traits_of(listing, table_of(hall), index, traits);
    float logit = 0;
    for (int trait = 0; trait < TRAITS; trait++) logit += (float)outputs[traits[trait]];
    if (game.styled && position->mover == game.style.seat)
        logit += game.style.zeal * Specialist_pull(&game.style, position, step);
    if (late && idling_charge(tuning, position, step)) logit -= LOGITS_PER_VALUE * late;
    return fminf(fmaxf(logit * tuning->prior_sharpness, -60), 60);
}

// While steps are sifted, each has its logit in the bits above it.
DEVICE Step with_logit(Step step, float logit) {
    return step | (int)((logit + 64) * 128 + 0.5f) << STEP_BITS;
}
DEVICE float logit_in(Step step) { return (step >> STEP_BITS) / 128.f - 64; }

// Brings as many as there are lanes to the front. Noise gives the unlikely ones a chance.
DEVICE void sift(Game &game, Step *steps, int count, float top) {
    SHARED uint16_t ranks[MAX_STEPS];
    Dice dice = game.dice + lane() * 0x2545F4914F6CDD1DULL;
    for (int index = lane(); index < count; index += LANES) {
        float noise = SAMPLING_NOISE * gumbel_of(((roll(&dice) >> 41) + 0.5f) / (1 << 23));
        ranks[index] =
            fminf(fmaxf((top + 3 - logit_in(steps[index]) - noise) * RANKS_PER_LOGIT, 0), TOP_RANK);
    }
    int limit = 0, ahead = 0, kept = 0;
    for (int stride = (TOP_RANK + 1) / 2; stride; stride /= 2) {
        int found = 0;
        for (int index = lane(); index < count; index += LANES)
            found += ranks[index] < limit + stride;
        if ((found = sum_whole(found)) <= LANES) limit += stride, ahead = found;
    }
    for (int first = 0; first < count; first += LANES) {
        int rank = first + lane() < count ? ranks[first + lane()] : TOP_RANK + 1;
        Step step = steps[first + lane()];
        unsigned tied = lanes_where(rank == limit);
        bool wanted = rank < limit || (rank == limit && ahead + count_before(tied) < LANES);
        unsigned lanes = lanes_where(wanted);
        if (wanted) steps[kept + count_before(lanes)] = step;
        kept += count_of(lanes), ahead += count_of(tied);
    }
    sync();
}

// Takes in the network's answer for the leaf, and ends its simulation.
KERNEL(expand)(Hall hall) {
    SHARED Listing listing;
    Game &game = hall.games[warp()];
    if (!game.leaf) return;
    Node &leaf = node_of(game, game.leaf);
    if (lane() < game.depth) {
        const Node &node = game.nodes[game.path[lane()] / LANES];
        prefetch(node.edges + game.path[lane()] % LANES), prefetch(node.mean), prefetch(&node.key);
    }
    const Tuning *tuning = &hall.recipe->tuning;
    Position *position = &listing.offers.position;
    copy_together(position, &leaf.position);
    read_values(hall, game, position, leaf);
    int count = list_together(listing);
    float late = lateness(tuning, position), top = FAR_BELOW, odds = 0;
    for (int index = lane(); index < count; index += LANES) {
        listing.steps[index] =
            with_logit(listing.steps[index], rank_step(hall, game, listing, index, late));
        top = fmaxf(top, logit_in(listing.steps[index]));
        odds += expf(logit_in(listing.steps[index]));
    }
    float excess = logf(sum_of(odds));
    sync();
    if (count > LANES) sift(game, listing.steps, count, max_of(top));
    Edge edge = {};
    if (lane() < count) {
        edge.step = listing.steps[lane()] % (1 << STEP_BITS);
        edge.passes = ends_turn(position, edge.step);
        edge.charge = idling_charge(tuning, position, edge.step) / CHARGE_UNIT + 0.5f;
        edge.doubt =
            fminf(fmaxf(excess - logit_in(listing.steps[lane()]), 0), -LEAST_LOGIT) / DOUBT_UNIT;
    }
    leaf.edges[lane()] = edge;
    ALONE(leaf.count = min(count, LANES), game.leaf = 0);
    back_up(game, game.depth, leaf);
}
