"""What the coach works out: reviews, and the reasons behind them."""
