"""A repository's past crashes: which are the same as a new one, and how they ended."""
