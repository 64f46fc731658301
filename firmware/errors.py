"""The error that a user can put right."""


class UserError(Exception):
    """Its text is one line that names the cause; the command prints it and exits non-zero."""
