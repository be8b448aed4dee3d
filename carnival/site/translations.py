"""The catalogues in `translations/`: bringing them up to date, checking them, compiling them."""

import gettext
import io
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages import Catalog, Message, pofile
from babel.messages.extract import extract_from_file
from babel.numbers import get_group_symbol

from carnival.site.project import PACKAGE, ROOT, BuildFailed, cached, digest
from carnival.text import catalogue

FOLDER = ROOT / "translations"
KEYWORDS = {"msg": None, "plural": (1, 2), "msg_in": ((1, "c"), 2)}
ENGLISH_ONLY = {"benchmark", "cli", "commands", "site"}
# Languages that write a number of four digits without a mark, which Babel does not tell.
GROUPED_LATE = ("es", "pl")


def files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("*.po"))}


def read(language: str, data: bytes) -> Catalog:
    try:
        return pofile.read_po(io.BytesIO(data), language, abort_invalid=True)
    except (pofile.PoFileError, ValueError) as error:
        raise BuildFailed(f"translations/{language}.po: {error}") from None


def extracted() -> Catalog:
    """Every message in the source, with the files that use it."""
    template = Catalog(project="Carnival", fuzzy=False)
    for path in sorted(PACKAGE.rglob("*.py")):
        place = path.relative_to(PACKAGE)
        if ENGLISH_ONLY.isdisjoint(place.parts):
            for _, english, _, context in extract_from_file("python", path, KEYWORDS):
                template.add(english, locations=[(place.as_posix(), 0)], context=context)
    return template


def update(language: str, template: Catalog) -> None:
    """Add what is new, drop what is gone, and start the file if there is none."""
    path = FOLDER / f"{language}.po"
    if path.exists():
        words = read(language, path.read_bytes())
    else:
        words = Catalog(language, header_comment="# Carnival", project="Carnival", fuzzy=False)
        # Babel would put a made-up name and addresses here.
        words.last_translator = words.language_team = words.msgid_bugs_address = "Carnival"
    words.update(template, no_fuzzy_matching=True, update_creation_date=False)
    FOLDER.mkdir(exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, words, width=0, ignore_obsolete=True, include_lineno=False)


def forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (str(text or ""),)


def _blanks(sentence: str) -> set[tuple[str, str | None, str | None]]:
    try:
        return {(name, *how) for _, name, *how in Formatter().parse(sentence) if name is not None}  # type: ignore[misc]
    except ValueError:
        return {("a lone brace", "", "")}


def _fault(message: Message, count: int) -> str:
    english, words = forms(message.id), forms(message.string)
    if not all(words) or message.fuzzy or len(words) != (count if message.pluralizable else 1):
        return "is not translated"
    # A form for one may spell its number out, but French uses that form for none as well.
    least = _blanks(english[0]) & _blanks(english[-1])
    most = _blanks(english[0]) | _blanks(english[-1])
    fits = all(least <= _blanks(form) <= most for form in words)
    return "" if fits and _blanks(words[-1]) == _blanks(english[-1]) else "has other blanks"


def faults(words: Catalog, template: Catalog) -> list[str]:
    """Messages that are missing, stale or have other blanks than the English."""
    wanted = {(m.context, forms(m.id)) for m in template if m.id}
    given = {(m.context, forms(m.id)): m for m in words if m.id}
    found = [f"{key[1][0]!r} is missing" for key in wanted - given.keys()]
    found += [f"{key[1][0]!r} is stale" for key in given.keys() - wanted]
    for (_, english), message in given.items():
        if fault := _fault(message, words.num_plurals):
            found.append(f"{english[0]!r} {fault}")
    return sorted(found)


def compile_catalogue(language: str, words: Catalog) -> str:
    """As `catalogue.read_catalogue` reads it. A faulty message is left to show in English."""
    sound = [m for m in words if m.id and not _fault(m, words.num_plurals)]
    by_key = {catalogue.key(forms(m.id)[0], m.context or ""): forms(m.string) for m in sound}
    if len(by_key) < len(sound):
        raise BuildFailed("Two messages have one key. Reword the newer a little.")
    rule = gettext.c2py(words.plural_expr)
    plurals = "".join(str(rule(count)) for count in range(200))
    thousands = get_group_symbol(words.locale)
    grouped_from = 10_000 if language in GROUPED_LATE else 1000
    whole = catalogue.Catalogue(language, by_key, plurals, thousands, grouped_from)
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":"))


def compiled() -> dict[str, str]:
    return {language: _compiled(language, path.read_bytes()) for language, path in files().items()}


def _compiled(language: str, data: bytes) -> str:
    name = f"{digest(data, Path(__file__).read_bytes())}.{language}"
    return cached(name, lambda: compile_catalogue(language, read(language, data)).encode()).decode()


def names(languages: Mapping[str, str]) -> dict[str, str]:
    """What each language calls itself."""
    return {code: str(Locale(code).display_name).title() for code in ("en", *languages)}


def each_in_use(languages: Mapping[str, str]) -> Iterator[str]:
    """Each language's code, English first, while that language is the one in use."""
    yield "en"
    try:
        for language, words in languages.items():
            catalogue.use(catalogue.read_catalogue(words))
            yield language
    finally:
        catalogue.use(catalogue.ENGLISH)
