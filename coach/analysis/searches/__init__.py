"""The analysis that needs the network: plans, judgements, luck and forecasts."""
