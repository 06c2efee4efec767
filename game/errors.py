"""The one exception that stands for a user's mistake rather than ours."""


class BadInputError(Exception):
    """A bad argument, file or machine. Its text is shown as it is, and the exit status is 2."""
