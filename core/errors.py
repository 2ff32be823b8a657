"""The one error for what a user can mend."""


class UserError(ValueError):
    """Its message names the layer, field or row at fault, and what to do."""
