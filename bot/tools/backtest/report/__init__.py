"""A backtest's outcome, for a terminal and as a page."""
