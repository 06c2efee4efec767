"""What crosses the wire, and the decoders that check it."""
