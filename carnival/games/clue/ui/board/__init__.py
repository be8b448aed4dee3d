"""The drawn fairground."""
