"""All SQL. The functions here take a connection and run inside a job of `database.Database`."""
