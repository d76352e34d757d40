"""What people do, as plain functions of a `Request`. Nothing here knows Discord or the words of a message."""
