"""Playing and watching in first person. The picture itself is drawn by `game.render.first_person`."""
