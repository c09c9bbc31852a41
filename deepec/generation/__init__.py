"""A database or a spreadsheet, made into a domain."""
