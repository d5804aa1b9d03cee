"""From a `Diagnosis` to words, with the reporter's text redacted and inert."""
