"""What a person does to a stored game: start it, play, undo, correct, annotate."""
