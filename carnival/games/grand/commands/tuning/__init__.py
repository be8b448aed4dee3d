"""What `carnival tune` is made of."""
