"""What systems share. Nothing here is a system."""
