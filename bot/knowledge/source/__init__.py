"""What a repository's files say about an issue: version, requirements, code and forms."""
