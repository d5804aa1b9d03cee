"""The rule format, the built-in packs and a repository's config."""
