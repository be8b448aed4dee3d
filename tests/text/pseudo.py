"""A made-up language, accented and 40% longer, which shows up what a translation would."""

import re
from contextlib import contextmanager
from functools import cache
from string import ascii_letters
from unittest.mock import patch

from babel.messages import Catalog

from carnival.site import translations
from carnival.site.build import build_site
from carnival.text import catalogue

CODE = "eo"  # a real code, so that browsers and Babel take it
_ACCENTS = str.maketrans(ascii_letters, "áƀçđéƒğĥíĵķĺɱñóƥɋŕšţúʋŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓƤɊŔŠŢÚƲŴẊÝŽ")


def _stretched(english):
    """The extra length comes as words of its own, as a real language's would."""
    pieces = re.split(r"(\{\w+\})", english)
    extra = round(0.4 * len("".join(pieces[::2])))
    pieces[::2] = [piece.translate(_ACCENTS) for piece in pieces[::2]]
    return "".join(pieces) + (" íáéóúñ" * extra)[:extra].rstrip()


@cache
def words():
    made_up = Catalog(CODE)
    for message in translations.extracted():
        if message.id:
            forms = tuple(map(_stretched, translations.forms(message.id)))
            text = forms if message.pluralizable else forms[0]
            made_up.add(message.id, text, context=message.context)
    return translations.compile_catalogue(CODE, made_up)


@contextmanager
def spoken(compiled=None):
    catalogue.use(catalogue.read_catalogue(compiled or words()))
    try:
        yield
    finally:
        catalogue.use(catalogue.ENGLISH)


def site():
    """Open it with `locale=CODE`."""
    with patch.object(translations, "compiled", return_value={CODE: words()}):
        return build_site()
