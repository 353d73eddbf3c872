// What the kernels share. halls.py fills in a Hall, and tables.py a Table, field for field.

constexpr int WIDTH = 256;  // of both first layers: 16 bytes for each lane
constexpr int INPUT_BLOCKS = (INPUT_COUNT + 31) / 32;  // four bits count how often an input is on
constexpr int NODES = 512;
constexpr int KEY_SLOTS = 2048;
constexpr int MOST_DEPTH = 64;
constexpr int MOST_PLIES = 1024;  // that are searched
constexpr int MOST_STYLES = 128;

struct alignas(16) Edge {
    uint32_t step : STEP_BITS, passes : 1, charge : 13;
    uint16_t doubt;  // minus the logarithm of its prior
    uint16_t visits;
    float value;
    uint32_t child;
};

constexpr float CHARGE_UNIT = 1 / 40000.f;
constexpr float DOUBT_UNIT = 1 / 2048.f;

// A lane has one edge, so a node keeps only its likeliest steps.
struct alignas(16) Node {
    Edge edges[LANES];
    float mean[VALUES];
    uint64_t key;
    uint32_t visits;
    uint8_t count, mover, winner /* from 1, if proven */, drawing : 1, over : 1;
    Position position;
};

struct Ply {
    float values[VALUES];
    uint32_t example;  // its serial, or 0
    uint32_t passes;  // of the turn, from here to the next searched step
};

// The sums of the last position that was described from one seat.
struct alignas(16) Sums {
    uint4 rows[2 + MAX_SEATS][LANES];
    uint4 inputs[INPUT_BLOCKS];
    uint32_t weights;  // their version
};

enum Stage { UNSTARTED, PLAYING, NEEDS_STYLE, FINISHED };

// Nodes have serial numbers from 1, and the newest take the places of the oldest.
struct alignas(16) Game {
    Position position;  // up to date while there is no root
    alignas(16) Dice dice;
    int stage, ply_count, depth, wild_rounds;
    uint32_t root, leaf /* that waits for the network */, last_node, first_node;
    int planned, halvings, budget, share;
    uint32_t contenders;
    float own_value;
    int styled, style_seat, style_rounds, style_number;
    int totals[MAX_SEATS];
    Specialist style;
    float bases[LANES];
    int owed[LANES];
    uint32_t path[MOST_DEPTH];  // a node's place, then its edge
    uint32_t keys[KEY_SLOTS];
    Node nodes[NODES];
    Sums sums[MAX_SEATS];
    Ply plies[MOST_PLIES];
};

struct alignas(16) Example {
    Position position;
    float values[VALUES];
    uint32_t steps[LANES];
    float shares[LANES];
    uint32_t serial, table;
    int state;
};

enum ExampleState { UNFINISHED, FRESH, FITTED };

struct Style {
    int ideas, number, rounds;
    float zeal;
};

struct Tally {
    float games, capped, rounds, plies, style_games[MOST_STYLES], style_wins[MOST_STYLES];
};

// The model's numbers for an input.
struct alignas(8) Rows {
    uint16_t input, fact, owner, unused;
};

// A map and a player count.
struct Table {
    const Rows *rows;
    const uint16_t *outputs;
    const Position *starts;
    size_t start_count;
    const Style *styles;
    size_t style_count;
    Example *examples;
    size_t example_count;
    uint32_t *last_example;
    Tally *tally;
};

struct Recipe {
    int weights, simulations;
    float daring, kept_share, hindsight, wild_share;
    Tuning tuning;
};

// Games that move in step. Each so many of them have one table.
struct Hall {
    const Recipe *recipe;
    const Table *tables;
    const int *table_of_group;
    size_t group_size, game_count, seed;
    Game *games;
    const uint4 *input_rows, *table_rows, *own_rows;
    Real *board_levels, *seat_levels;
    const Real *outputs, *seat_outputs;  // the former has the values first
    size_t output_count;
};

constexpr int SEAT_OUTPUTS = 8;  // of which three are used

DEVICE const Table &table_of(const Hall &hall) {
    return hall.tables[hall.table_of_group[warp() / (int)hall.group_size]];
}

DEVICE Node &node_of(Game &game, uint32_t serial) { return game.nodes[serial % NODES]; }

// With room for the nodes that one more simulation may make.
DEVICE bool is_kept(const Game &game, uint32_t serial) {
    return serial > game.first_node && serial + (NODES - 8) > game.last_node;
}

// Every lane gets another.
DEVICE float roll_each(Game &game) {
    Dice dice = game.dice ^ (lane() + 1) * 0xD1342543DE82EF95ULL;
    ALONE(roll(&game.dice));
    return ((roll(&dice) >> 41) + 0.5f) / (1 << 23);
}

DEVICE float logit_of(const Edge &edge) { return -DOUBT_UNIT * edge.doubt; }
