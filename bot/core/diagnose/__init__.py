"""From a `Report` to a `Diagnosis`: what crashed, why, and what to ask."""
