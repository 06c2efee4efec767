"""One bullet workload done three ways: an entity for each bullet, numpy columns, and C."""
