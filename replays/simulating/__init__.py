"""Bots playing many dealt games, and what those games come to."""
