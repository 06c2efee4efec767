"""How bodies with brains choose what to do."""
