"""The explained score sheet."""
