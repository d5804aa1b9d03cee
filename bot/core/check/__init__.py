"""`crashbot rules check`: lint rules and run their examples."""
