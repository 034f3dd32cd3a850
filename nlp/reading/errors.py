"""Why a file could not be read. The text of each error is shown to the user as it is."""


class ReadError(Exception):
    """The file gives no document."""


class EmptyFileError(ReadError):
    """There are no words in it."""


class UnsupportedFormatError(ReadError):
    """It is a kind of file that does not hold an opinion, or that no reader handles."""


class DamagedFileError(ReadError):
    """It is cut short or corrupt."""


class EncryptedFileError(ReadError):
    """It needs a password."""


class TooLargeError(ReadError):
    """It is past a limit in `nlp.reading.limits`."""


class MissingProgramError(ReadError):
    """Its format needs a program that is not installed."""
