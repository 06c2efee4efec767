"""Rules about the shared camera: what it shows, and how far apart knights can go."""
