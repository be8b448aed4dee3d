"""How the game goes, in three pictures, for a challenge link that is still loading."""

from carnival.text import msg

STEPS = (
    (("foundation", "railyard"), msg("Lay tiles to make walkways and building sites.")),
    (("attraction", "mallet"), msg("Build rides and stands on the sites.")),
    (("guest", "ticket"), msg("Walk guests past them to earn tickets. Tickets win points.")),
)
