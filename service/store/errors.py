"""What the store can refuse. The API and the command line each put these in their own words."""


class StoreError(Exception):
    """The message names the cause and the fix."""


class NotFound(StoreError):
    pass


class NotAllowed(StoreError):
    pass


class Taken(StoreError):
    pass
