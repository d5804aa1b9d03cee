"""Past issues, from GitHub or from a file. Nothing here writes to GitHub."""
