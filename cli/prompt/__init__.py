"""The prompt: `amberlog record GAME` with no action."""

from .app import run_prompt

__all__ = ["run_prompt"]
