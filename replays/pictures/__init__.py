"""The two renderers of a scene: for the terminal, and as SVG."""
