from typing import Any

from numpy.typing import NDArray

_Array = NDArray[Any]

def forward(
    hidden: _Array,
    sizes: list[int],
    weights: _Array,
    biases: _Array,
    traits: _Array,
    starts: _Array,
    logits: _Array,
) -> None: ...
def backward(
    hidden: _Array,
    sizes: list[int],
    weights: _Array,
    traits: _Array,
    starts: _Array,
    by_logit: _Array,
    by_hidden: _Array,
    by_weight: _Array,
    by_bias: _Array,
) -> None: ...
