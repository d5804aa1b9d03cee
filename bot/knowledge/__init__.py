"""What a repository knows: its earlier issues, its source and its releases."""
