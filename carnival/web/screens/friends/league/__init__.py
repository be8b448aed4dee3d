"""Friends' games of one deal: a league by link, or a race at the table."""
