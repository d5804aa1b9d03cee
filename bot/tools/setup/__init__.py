"""Registering the App (`crashbot setup`) and checking an install (`crashbot doctor`)."""
