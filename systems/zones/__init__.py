"""Rules about zones: who is in them, their fights and their prompts."""
