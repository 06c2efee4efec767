"""Bullet maths in numpy. Each function works on every bullet at once.

The pool's table has one column for each bullet and one row for each property (see `components.bullets`), so
`table[X]` is every bullet's x. `array.take(indices)` is a faster `array[indices]`, and `mask.nonzero()[0]`
lists the indices at which a mask is true.
"""
