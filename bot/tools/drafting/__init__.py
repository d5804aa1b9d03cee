"""`crashbot rules new`: from a crash to a tested rule in a config file."""
