"""A system's place in the pipeline, and what the systems' declarations imply about their order."""
