"""The pickups stage: the living collect, use and are paid."""
