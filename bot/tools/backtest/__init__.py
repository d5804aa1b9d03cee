"""Replay a repository's past issues through triage, and draft rules from what it missed."""
