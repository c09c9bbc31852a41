"""A database, a spreadsheet or a search form, made into a domain."""
