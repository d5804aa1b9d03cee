"""The server: webhooks in, durable jobs, replies out."""
