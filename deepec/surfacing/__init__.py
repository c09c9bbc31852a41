"""Finding and filling search forms, following result pages, and choosing queries."""
