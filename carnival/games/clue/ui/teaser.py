"""How the game goes, in three pictures, for a challenge link that is still loading."""

from carnival.text import msg

STEPS = (
    (("clue-prizes", "clue-who"), msg("Someone has taken the prizes!")),
    (("clue-wheel", "clue-back"), msg("Visit the rides, and cross off the cards you find.")),
    (("clue-glass", "clue-envelope"), msg("Guess what is left in the envelope.")),
)
