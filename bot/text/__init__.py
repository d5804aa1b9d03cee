"""Text as such: decoding, folding, patterns, redaction, versions and YAML."""
