"""Bring the catalogues in translations/ up to date with the source, and list what they lack."""

import argparse

from babel import Locale, UnknownLocaleError

from carnival.core.errors import CarnivalError
from carnival.site import translations
from carnival.site.project import ROOT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("languages", nargs="*", metavar="CODE", help="such as it (default: all)")


def run(args: argparse.Namespace) -> int:
    if not (ROOT / "pyproject.toml").exists():
        raise CarnivalError("The catalogues are in the project's checkout. Run this there.")
    template, sound = translations.extracted(), True
    for language in args.languages or translations.files():
        try:
            Locale(language)
        except (UnknownLocaleError, ValueError):
            raise CarnivalError(f"There is no language with the code {language!r}.") from None
        translations.update(language, template)
        words = translations.read(language, translations.files()[language].read_bytes())
        for fault in translations.faults(words, template):
            print(f"translations/{language}.po: {fault}")
            sound = False
    return 0 if sound else 1
