"""What a Match is made of: its world, its opening state, snapshots, the state hash and the debug port."""
