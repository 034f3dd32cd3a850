class RefusedError(Exception):
    """A request that will not be carried out. Its text tells the user why."""


class UploadTooLargeError(RefusedError):
    pass
