"""Running a match ahead of its confirmed ticks, and hiding the corrections."""
