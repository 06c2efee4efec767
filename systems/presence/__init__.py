"""Bodies that hide under the floor, or leave without dying."""
