"""Reading and writing steps, records and typed positions, and wording refusals."""
