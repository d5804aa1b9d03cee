"""From an issue's text to a `Report`: classified lines, facts and language."""
