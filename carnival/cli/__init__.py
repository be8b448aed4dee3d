"""The `carnival` command. Never shipped to the browser."""
