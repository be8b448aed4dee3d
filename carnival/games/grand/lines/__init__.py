"""What a city's scoring is made of."""
