"""The listen server: it admits guests, seats them, and puts their Commands in order."""
