"""A machine that joins: it follows the host, and predicts the ticks that it has not yet been sent."""
