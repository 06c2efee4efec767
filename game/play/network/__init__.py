"""Network play as the screens use it: the connection, the players on this machine, and the stored run."""
