"""Where games are kept and how they are seen."""
