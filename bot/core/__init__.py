"""The pure path from an issue to a reply: read, diagnose, render. No I/O."""
