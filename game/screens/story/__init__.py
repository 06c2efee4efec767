"""The opening, the closings and the credits."""
