"""Check an install, and say how to mend each fault. It changes nothing."""
