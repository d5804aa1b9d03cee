"""Durable jobs. Only this package knows that dbos keeps them."""
