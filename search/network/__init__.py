"""The learned evaluator: its inputs, policy outputs, kernels, file and shipped weights."""
