"""Steps: tiny boards that each teach one idea."""
