// The library that kernels.py builds and calls. Each launch returns 0, or an error's number.

#include "warp.h"

namespace hansa {

#include "rules.h"

#include "games.h"

#include "describing.h"
#include "network.h"
#include "tree.h"

#include "examples.h"
#include "playing.h"

extern "C" {

extern const size_t sizes[];
const size_t sizes[] = {sizeof(Game), sizeof(Example), sizeof(Board), sizeof(Real)};

// The compiler cannot size the stack for the one function of the rules that calls itself.
int launch_with_stacks(void *) { return RESERVE_STACK(8192); }

#define FOR_GAMES(kernel)                                       \
    int launch_##kernel(void *stream, const Hall *hall) {       \
        return LAUNCH(kernel, hall->game_count, stream, *hall); \
    }

FOR_GAMES(tidy)
FOR_GAMES(advance)
FOR_GAMES(sum_inputs)
FOR_GAMES(expand)

int launch_copy_leaves(void *stream, const Hall *hall, Example *examples) {
    return LAUNCH(copy_leaves, hall->game_count, stream, *hall, examples);
}

int launch_pick_examples(void *stream, const Batch *batch, size_t seed) {
    return LAUNCH(pick_examples, batch->size, stream, *batch, seed);
}

int launch_spread_examples(void *stream, const Batch *batch) {
    return LAUNCH(spread_examples, batch->size, stream, *batch);
}

int launch_judge_priors(
    void *stream, const Batch *batch, const float *outputs, float *gradients, float *losses
) {
    return LAUNCH(judge_priors, batch->size, stream, *batch, outputs, gradients, losses);
}
}

}  // namespace hansa
