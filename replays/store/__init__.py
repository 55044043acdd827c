"""The DuckDB archive: its file and lock, its tables, and reading and appending events."""
