"""How the command line says what is wrong."""


class HostError(Exception):
    """Something that the host must put right. The message is one line and says what."""
