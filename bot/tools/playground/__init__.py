"""A local page for trying a config on an issue."""
