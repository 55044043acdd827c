"""The web recorder: a small server, and the page that it gives to browsers and phones."""
