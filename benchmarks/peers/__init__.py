"""The peers' sides. Each module imports only its peer, so its process pays for nothing else."""
