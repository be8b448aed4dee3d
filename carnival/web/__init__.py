"""The page: views that turn state into markup, screens, input and storage."""
