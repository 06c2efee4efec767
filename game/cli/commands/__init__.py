"""One module for each command, named after it.

Its docstring's first line is the help. `configure(parser)` adds its arguments, and `run(args)` returns the
exit status. Every module is imported on every start, so each imports what is heavy inside `run`.
"""
