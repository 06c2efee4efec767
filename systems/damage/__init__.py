"""Health: resolving hits, healing, and statuses."""
