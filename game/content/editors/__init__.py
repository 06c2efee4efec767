"""Files that teach editors our formats, made from the same dataclasses that the loader reads."""
