"""What people do at a table, as jobs for `tables.Tables`. Nothing here knows Discord or the words of a message."""
