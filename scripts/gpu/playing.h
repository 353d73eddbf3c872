// Whole games, searched as in training/selfplay.pyx, whose numbers these are.

constexpr int ROUND_CAP = 60;
constexpr int MAX_CONTENDERS = 16;
constexpr int SIMULATIONS_PER_CONTENDER = 4;
constexpr int SIMULATIONS_PER_STEP = 10;
constexpr int VISITED_SHARES = 2;
constexpr float VALUE_LOGITS = 100, HOPELESS_LOGITS = 9, PLAIN_LOGITS = 2.5f;
constexpr float LOST = 0.04f, WON = 0.97f, LOOKAHEAD = 0.99f, CAPPED_VALUE = 0.5f;

constexpr int MOST_TRIES = 4;  // to find a leaf, or the other games would wait too long
constexpr int MOST_WILD_ROUNDS = 5;  // played with all of the noise, in a share of the games

// How many of these lanes have a greater number.
DEVICE int place_among(unsigned lanes, float own) {
    int place = 0;
    for (; lanes; lanes &= lanes - 1) {
        float other = from_lane(own, first_of(lanes));
        place += other > own || (other == own && first_of(lanes) < lane());
    }
    return place;
}

DEVICE void plan_halving(
    Game &game, const Edge &edge, unsigned contenders, int halvings, int budget
) {
    int count = count_of(contenders), each = max(1, budget / (halvings * count));
    int share = game.share + each;
    game.owed[lane()] =
        contenders >> lane() & 1 ? min(each, VISITED_SHARES * share - edge.visits) : 0;
    ALONE(game.contenders = contenders, game.halvings = halvings, game.planned = true;
          game.budget = budget - each * count, game.share = share);
}

DEVICE void plan_search(Game &game, const Node &root, const Edge &edge, const Recipe &recipe) {
    bool exists = lane() < root.count;
    float logit = exists ? logit_of(edge) : FAR_BELOW, win = root.mean[WIN + root.mover];
    int budget = min(recipe.simulations, SIMULATIONS_PER_STEP * root.count);
    bool plain = count_of(lanes_where(logit >= max_of(logit) - PLAIN_LOGITS)) == 1;
    budget /= plain || win <= LOST || win >= WON ? 3 : root.position.phase == DISPLACED ? 2 : 1;
    float noise = SAMPLING_NOISE * gumbel_of(roll_each(game)), best = max_of(logit + noise);
    int place = place_among(lanes_where(exists), logit + noise);
    int most = min(max(budget / SIMULATIONS_PER_CONTENDER, 2), MAX_CONTENDERS);
    unsigned contenders = lanes_where(
        exists && place < most && (place < 2 || logit + noise >= best - HOPELESS_LOGITS)
    );
    game.bases[lane()] =
        logit + (root.position.round <= game.wild_rounds ? 1 : recipe.daring) * noise;
    ALONE(game.own_value = root.mean[VALUE + root.mover], game.share = 0);
    plan_halving(game, edge, contenders, (int)(log2f(count_of(contenders) - 0.5f) + 1), budget);
}

DEVICE void keep_example(
    Game &game, const Table &table, const Node &root, const Edge &edge, Ply &ply
) {
    bool exists = lane() < root.count, tried = exists && edge.visits;
    float prior = exists ? expf(logit_of(edge)) : 0, visits = sum_whole(tried ? edge.visits : 0);
    float weighted = sum_of(tried ? prior * edge.value : 0), weights = sum_of(tried ? prior : 0);
    float untried = (game.own_value + visits * weighted / weights) / (1 + visits);
    float logit =
        exists ? logit_of(edge) + VALUE_LOGITS * (tried ? edge.value : untried) : FAR_BELOW;
    float left_out = fmaxf(1 - sum_of(prior), 0), top = max_of(logit), odds = expf(logit - top);
    float total = sum_of(odds);
    if (root.count == LANES) total += left_out * expf(fminf(VALUE_LOGITS * untried - top, 5));
    ALONE(ply.example = atomicAdd(table.last_example, 1u) + 1);
    Example &example = table.examples[ply.example % (uint32_t)table.example_count];
    ALONE(example.state = UNFINISHED, example.serial = ply.example);
    copy_together(&example.position, &root.position);
    example.steps[lane()] = edge.step;
    example.shares[lane()] = odds / total;
}

DEVICE void note_ply(const Hall &hall, Game &game, const Node &root, const Edge &edge, int best) {
    uint32_t child = from_lane(edge.child, best);
    const float *mean = is_kept(game, child) ? node_of(game, child).mean : root.mean;
    Ply &ply = game.plies[game.ply_count];
    float value = mean[value_index()] - (lane() == VALUE + root.mover ? mean[LIKING] : 0);
    if (lane() < WIN && root.edges[best].passes) value *= turn_discount(root.position.seats);
    if (lane() < VALUES) ply.values[lane()] = value;
    ALONE(ply.example = ply.passes = 0, game.ply_count++);
    if (from_lane(roll_each(game), 0) < hall.recipe->kept_share)
        keep_example(game, table_of(hall), root, edge, ply);
}

// Plays this step and the forced ones after it.
DEVICE void play_on(Game &game, Position *position, Step step) {
    for (;;) {
        if (game.ply_count) game.plies[game.ply_count - 1].passes += ends_turn(position, step);
        play_sorted(position, step);
        if (position->phase == DRAWING)
            step = sample_draw(position, &game.dice);
        else if (must_end(position))
            step = make_step(END, 0, 0, 0);
        else
            break;
    }
    bool styled = position->mover == game.style_seat && position->round <= game.style_rounds;
    if (styled != game.styled) game.first_node = game.last_node;
    if (styled && !game.styled) game.stage = NEEDS_STYLE;
    if (position->phase == OVER || position->round > ROUND_CAP || game.ply_count == MOST_PLIES)
        game.stage = FINISHED;
    game.styled = styled, game.root = 0, game.planned = false;
}

// A root is always the newest node, so that it outlasts its search.
DEVICE bool set_root(Game &game, Position *position) {
    copy_together(position, &game.position);
    uint64_t key = key_of(position);
    uint32_t known = find_node(game, key),
             root = known ? new_node(game, key) : make_node(game, position, key);
    if (known) copy_together(&node_of(game, root), &node_of(game, known));
    ALONE(game.root = root, game.leaf = known ? 0 : root, game.depth = 0);
    return known;
}

// The edge that wins the halving, or -1 while it goes on.
DEVICE int halve(Game &game, const Edge &edge) {
    unsigned contenders = game.contenders;
    int place = place_among(contenders, game.bases[lane()] + VALUE_LOGITS * edge.value);
    contenders &= lanes_where(place < (count_of(contenders) + 1) / 2);
    if (game.halvings == 1) return first_of(contenders);
    plan_halving(game, edge, contenders, game.halvings - 1, game.budget);
    return -1;
}

// Takes each game on until it needs the network.
KERNEL(advance)(Hall hall) {
    SHARED Node scratch;
    Position *position = &scratch.position;
    Game &game = hall.games[warp()];
    for (int tries = 0; tries < MOST_TRIES && game.stage == PLAYING;) {
        if (!game.root && !set_root(game, position)) return;
        const Node &root = node_of(game, game.root);
        Edge edge = root.edges[lane()];
        int best = 0;
        if (root.count > 1) {
            if (!game.planned) plan_search(game, root, edge, *hall.recipe);
            unsigned owed = lanes_where(game.owed[lane()] > 0);
            if (owed && is_kept(game, game.root)) {
                if (lane() == first_of(owed)) game.owed[lane()]--;
                if (simulate(game, first_of(owed), position, hall.recipe->tuning)) return;
                tries++;
                continue;
            }
            if ((best = halve(game, edge)) < 0) continue;
            note_ply(hall, game, root, edge, best);
        }
        copy_together(position, &root.position);
        ALONE(play_on(game, position, root.edges[best].step));
        copy_together(&game.position, position);
    }
}

// Mixes each search's values with those that followed, back from the result.
DEVICE void finish_game(const Hall &hall, Game &game) {
    SHARED Values result;
    const Table &table = table_of(hall);
    const Position *end = &game.position;
    bool over = end->phase == OVER;
    ALONE(
        over ? ending_values(end, &result) : final_values(end, &result);
        atomicAdd(&table.tally->games, 1.f), atomicAdd(&table.tally->capped, 1.f - over);
        atomicAdd(&table.tally->rounds, (float)end->round);
        atomicAdd(&table.tally->plies, (float)game.ply_count); if (game.style_rounds) {
            atomicAdd(&table.tally->style_games[game.style_number], 1.f);
            atomicAdd(
                &table.tally->style_wins[game.style_number], result.of[WIN + game.style_seat]
            );
        }
    );
    // The lanes take a ply each, since one after another they would keep the other games waiting.
    float later[LIKING], discount = turn_discount(end->seats);
#pragma unroll
    for (int at = 0; at < LIKING; at++)
        later[at] = result.of[at] * (over || at >= WIN ? 1 : CAPPED_VALUE);
    for (int last = game.ply_count - 1; last >= 0; last -= LANES) {
        const Ply &ply = game.plies[max(last - lane(), 0)];
        Example &example = table.examples[ply.example % (uint32_t)table.example_count];
        bool kept = lane() <= last && ply.example && example.serial == ply.example;
        float fading = LOOKAHEAD * powf(discount, ply.passes);
#pragma unroll
        for (int at = 0; at < LIKING; at++) {
            float times = at < WIN ? fading : LOOKAHEAD, plus = (1 - LOOKAHEAD) * ply.values[at];
            for (int apart = 1; apart < LANES; apart *= 2) {
                int other = max(lane() - apart, 0);
                float its_times = from_lane(times, other), its_plus = from_lane(plus, other);
                if (lane() >= apart) plus += times * its_plus, times *= its_times;
            }
            float ahead = times * later[at] + plus;
            if (kept)
                example.values[at] =
                    ply.values[at] + hall.recipe->hindsight * (ahead - ply.values[at]);
            later[at] = from_lane(ahead, LANES - 1);
        }
        if (kept) example.state = FRESH;
    }
}

DEVICE void start_game(const Hall &hall, Game &game) {
    const Table &table = table_of(hall);
    Dice *dice = &game.dice;
    if (game.stage == UNSTARTED) *dice = hall.seed + warp(), *dice = roll(dice);
    game.position = table.starts[roll_below(dice, table.start_count)];
    Style style = table.styles[roll_below(dice, table.style_count)];
    game.style.ideas = style.ideas, game.style.full_zeal = style.zeal;
    game.style_rounds = style.rounds, game.style_number = style.number;
    game.style_seat = roll_below(dice, game.position.seats);
    game.wild_rounds = 1;
    if (roll_fraction(dice) < hall.recipe->wild_share)
        game.wild_rounds += 1 + roll_below(dice, MOST_WILD_ROUNDS - 1);
    game.styled = style.rounds && game.position.mover == game.style_seat;
    game.stage = game.styled ? NEEDS_STYLE : PLAYING;
    game.ply_count = game.planned = game.root = 0;
    game.first_node = game.last_node;
}

// As `Specialist.start_from`, with a route for each lane.
DEVICE void start_style(Game &game) {
    const Position *position = &game.position;
    Specialist *style = &game.style;
    bool early =
        !position->players[position->mover].developed[ACTIONS] && position->round <= PATIENT_ROUNDS;
    ALONE(style->seat = position->mover, style->zeal = style->full_zeal * (early ? EARLY_ZEAL : 1));
    for (int route = lane(); route < position->board->route_count; route += LANES)
        style->gains[route] = Specialist_best_claim(style, position, route);
    ALONE(style->start = Specialist_bonus(style, position), game.stage = PLAYING);
}

// The slow and rare work, which is done only now and then.
KERNEL(tidy)(Hall hall) {
    Game &game = hall.games[warp()];
    if (game.stage == FINISHED) finish_game(hall, game);
    if (game.stage == FINISHED || game.stage == UNSTARTED) ALONE(start_game(hall, game));
    if (game.stage == NEEDS_STYLE) start_style(game);
}
