"""What a maintainer runs beside the server."""
