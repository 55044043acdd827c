"""The JSON of the app BG Stats: whole exports, and single plays shared as `.bgsplay`."""
