"""Links going out and coming in: challenges, results and leagues."""
