"""Bring one issue in line with its diagnosis. The server and the Action share this."""
