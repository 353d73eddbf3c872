// A position's inputs and steps, with the lanes sharing out the routes, cities and seats.

// Here `changes` is the count of each input, and every position is described afresh.
DEVICE void put(Changes *changes, uint16_t *, int input) {
    if (input) atomicAdd((unsigned *)changes + (input >> 3), 1u << 4 * (input & 7));
}

DEVICE void keep(Changes *changes, uint16_t *slot, int input) { put(changes, slot, input); }
DEVICE int has_other_pieces(const Player *, const Player *) { return true; }
DEVICE void update_offers(RouteOffers *, const Position *) {}

constexpr int MOST_CHANGES = 768;

struct alignas(16) Description {
    uint4 inputs[INPUT_BLOCKS];
    char view_without_slots[(offsetof(View, slots) + 31) / 16 * 16];
    uint32_t list[MOST_CHANGES];
    int count;
};

DEVICE const View &describe_together(Description &found, const Position *source) {
    View *view = (View *)found.view_without_slots;
    Changes *inputs = (Changes *)found.inputs;
    const Position *position = &view->position;
    for (int at = lane(); at < INPUT_BLOCKS; at += LANES)
        found.inputs[at] = uint4{!at};  // the bias
    copy_together(&view->position, source);
    int seat = lane(), city = lane(), pairs = 0;
    bool is_city = city < position->board->city_count, is_seat = seat < position->seats;
    if (is_city) describe_city(view, position, city, inputs);
    CitySet open = lanes_where(is_city && next_free_space(position, city));
    ALONE(view->open_cities = open; found.count = 0);
    for (int route = lane(); route < MAX_ROUTES; route += LANES)
        if (position->marked_routes >> route & 1) describe_marker(view, position, route, inputs);
    for (int owner = 0; owner < position->seats; owner++) {
        RouteSet routes = position->players[owner].routes;
        for (int route = lane(); route < MAX_ROUTES; route += LANES)
            if (routes >> route & 1)
                found.list[pairs + __builtin_popcountll(routes & (bit(route) - 1))] =
                    route * 8 + owner;
        pairs += __builtin_popcountll(routes);
    }
    sync();
    RouteSet far = beyond_walk(position);
    for (int pair = lane(); pair < pairs; pair += LANES)
        describe_route(view, position, found.list[pair] & 7, found.list[pair] >> 3, far, inputs);
    sync();
    if (is_seat) {
        describe_board(view, position, seat, inputs);
        describe_score(view, position, seat, inputs);
        describe_reach(view, position, seat, count_linked(position), inputs);
        describe_pieces(view, position, seat, 0, far, inputs);
    }
    ALONE(describe_standing(view, position, inputs); describe_turn(view, position, inputs));
    if (is_seat) describe_means(view, position, seat, inputs);
    sync();
    return *view;
}

struct alignas(16) Listing {
    RouteOffers offers;  // which starts with the position
    alignas(16) Step steps[MAX_STEPS];
    int count;
};

// As `candidate_steps` has them, and ready for `traits_of`.
DEVICE int list_together(Listing &listing) {
    RouteOffers *offers = &listing.offers;
    const Position *position = &offers->position;
    ALONE(listing.count = legal_steps(position, listing.steps));
    int legal = listing.count, kept = 0, complete;
    for (int first = 0; first < legal; first += LANES) {
        Step step = listing.steps[first + lane()];
        bool wanted = first + lane() < legal && !is_pointless(position, step) &&
                      !only_transposes(position, step);
        unsigned lanes = lanes_where(wanted);
        if (wanted) listing.steps[kept + count_before(lanes)] = step;
        kept += count_of(lanes);
    }
    if (!kept) {
        ALONE(listing.count = candidate_steps(position, 0, listing.steps, &complete));
        kept = listing.count;
    }
    if (lane() < position->board->city_count)
        offers->offices[lane()] = office_class(position, position->mover, lane());
    sync();
    for (int route = lane(); route < position->board->route_count; route += LANES)
        describe_offers(position, route, offers);
    ALONE(offers->known = ~0ULL);
    return kept;
}

// The model's outputs that add up to a step's logit. 0 is none.
DEVICE void traits_of(Listing &listing, const Table &table, int index, uint16_t *traits) {
    list_traits(&listing.offers, &listing.offers.position, listing.steps + index, 1, traits);
    for (int trait = 0; trait < TRAITS; trait++) traits[trait] = table.outputs[traits[trait]];
}
