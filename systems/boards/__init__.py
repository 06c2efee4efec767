"""Setting up a board, and questions about its encounters."""
