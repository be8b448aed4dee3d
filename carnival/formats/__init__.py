"""Links, exports, and JSON as people save it."""
