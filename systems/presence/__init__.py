"""Bodies that heal, hide under the floor, or leave without dying."""
