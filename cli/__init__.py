"""The `amberlog` command. Nothing here is public Python API."""
