"""New domain: the wizard of Vivan's annex."""
