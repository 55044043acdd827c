"""The files that games come in and go out as."""
