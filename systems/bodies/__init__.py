"""What many systems need to know about bodies: their teams, hurtboxes and archetypes."""
