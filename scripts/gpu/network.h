// The first layers, from the sums of the same mover's last position. Torch does the dense ones.

constexpr float ROW_UNIT = 1 / 1024.f;
constexpr float CEILING = 4;

// A word holds two sums, as the low one plus 65536 times the high one, so that words simply add.
DEVICE void add_row(uint4 &sums, const uint4 &row, unsigned times) {
    sums.x += times * row.x, sums.y += times * row.y, sums.z += times * row.z,
        sums.w += times * row.w;
}

DEVICE void activate(const uint4 &sums, Real *levels) {
    struct alignas(16) Eight {
        Real of[8];
    } eight;
    const unsigned words[] = {sums.x, sums.y, sums.z, sums.w};
#pragma unroll
    for (int unit = 0; unit < 8; unit++) {
        int16_t sum = unit & 1 ? (words[unit / 2] + 0x8000) >> 16 : words[unit / 2];
        eight.of[unit] = fminf(fmaxf(sum * ROW_UNIT, 0), CEILING);
    }
    ((Eight *)levels)[lane()] = eight;
}

// Lists each input whose count is not what it was before, with the difference in the upper half.
DEVICE void list_changes(Description &found, uint4 *before, bool known) {
    uint64_t changed = 0;  // a bit for each of this lane's words
    if (!known)
        for (int at = lane(); at < INPUT_BLOCKS; at += LANES) before[at] = uint4{};
#pragma unroll
    for (int turn = 0; turn * LANES < INPUT_BLOCKS; turn++) {
        int at = min(turn * LANES + lane(), INPUT_BLOCKS - 1);
        uint4 old = before[at], now = found.inputs[at];
        unsigned words =
            (old.x != now.x) + 2 * (old.y != now.y) + 4 * (old.z != now.z) + 8 * (old.w != now.w);
        changed |= (uint64_t)(at == turn * LANES + lane() ? words : 0) << 4 * turn;
    }
    sync();
    while (changed) {
        int place = take_lowest(&changed), word = (place / 4 * LANES + lane()) * 4 + place % 4;
        uint32_t old = ((uint32_t *)before)[word], now = ((uint32_t *)found.inputs)[word];
        ((uint32_t *)before)[word] = now;
        for (uint32_t left = old ^ now; left;) {
            int shift = first_of(left) & ~3;
            uint32_t difference = (now >> shift & 15) - (old >> shift & 15);
            found.list[atomicAdd(&found.count, 1) % MOST_CHANGES] =
                difference << 16 | (8 * word + shift / 4);
            left &= ~(15u << shift);
        }
    }
    sync();
}

KERNEL(sum_inputs)(Hall hall) {
    SHARED Description found;
    Game &game = hall.games[warp()];
    if (!game.leaf) return;
    const Rows *rows_of = table_of(hall).rows;
    const Node &leaf = node_of(game, game.leaf);
    Sums &sums = game.sums[leaf.mover];
    for (int at = 128 * lane(); at < (int)sizeof(Sums); at += 128 * LANES)
        prefetch((char *)&sums + at);
    const View &view = describe_together(found, &leaf.position);
    int seats = view.position.seats;
    if (lane() < seats) game.totals[lane()] = view.totals[lane()];
    static_assert(INPUT_BLOCKS <= 16 * LANES);
    bool known = sums.weights == (uint32_t)hall.recipe->weights;
    uint4 rows[2 + MAX_SEATS];
#pragma unroll
    for (int part = 0; part < 2 + MAX_SEATS; part++)
        rows[part] = known && part < 2 + seats ? sums.rows[part][lane()] : uint4{};
    list_changes(found, sums.inputs, known);
    sums.weights = hall.recipe->weights;
    for (int first = 0; first < found.count; first += LANES) {
        bool has_one = first + lane() < found.count;
        int change = has_one ? found.list[(first + lane()) % MOST_CHANGES] : 0;
        Rows own = rows_of[change & UINT16_MAX];
        unsigned packed = change >> 16 << 27 | own.fact << 14 | own.input;
#pragma unroll
        for (int owner = 0; owner <= EVERYONE; owner++)
            for (unsigned left = lanes_where(has_one && own.owner == owner); left;
                 left &= left - 1) {
                unsigned one = from_lane(packed, first_of(left)), times = (int)one >> 27;
                unsigned fact = (one >> 14) % (1 << 13) * LANES + lane();
                add_row(rows[0], hall.input_rows[one % (1 << 14) * LANES + lane()], times);
                add_row(rows[1], hall.table_rows[fact], times);
                if (owner < EVERYONE) add_row(rows[2 + owner], hall.own_rows[fact], times);
            }
    }
    Real *board = hall.board_levels + (size_t)warp() * 2 * WIDTH;
#pragma unroll
    for (int part = 0; part < 2 + MAX_SEATS; part++) {
        if (part >= 2 + seats) continue;
        sums.rows[part][lane()] = rows[part];
        if (part < 2) continue;
        add_row(rows[part], rows[1], 1);
        activate(rows[part], hall.seat_levels + ((size_t)warp() * MAX_SEATS + part - 2) * WIDTH);
    }
    activate(rows[0], board);
    activate(rows[2], board + WIDTH);
}
