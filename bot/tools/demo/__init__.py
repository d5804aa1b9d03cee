"""The real server, run against the stand-in for GitHub."""
