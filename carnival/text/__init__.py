"""Every word that a player reads or hears, as whole sentences with named blanks.

    msg("{name} to play.", name=seat.name)
    plural("Fill {count} lot.", "Fill {count} lots.", count)

The English must be a literal, so that Babel finds it. A `Message` is put into words only when it
is shown, so it may be a constant or stand in a model while the language changes.
"""

from carnival.text.catalogue import number, per_language, plus
from carnival.text.message import Message, Text, joined, listed, msg, msg_in, plural

__all__ = [
    "Message",
    "Text",
    "joined",
    "listed",
    "msg",
    "msg_in",
    "number",
    "per_language",
    "plural",
    "plus",
]
