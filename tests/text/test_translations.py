import ast
from functools import cache

import pytest
from babel.messages import Catalog

from carnival.site import translations
from carnival.site.project import PACKAGE
from carnival.text import catalogue, dates, joined, listed, msg, number, plural
from tests.text import pseudo
from tests.web.fake import Visitor
from tests.web.games import SOLO, played, stored

LANGUAGES = ("de", "es", "fr")
template = cache(translations.extracted)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    catalogue.use(catalogue.ENGLISH)


@pytest.mark.parametrize("language", sorted({*LANGUAGES, *translations.files()}))
def test_no_message_is_missing_or_stale_or_has_other_blanks(language):
    words = translations.read(language, (translations.FOLDER / f"{language}.po").read_bytes())
    assert translations.faults(words, template()) == []


def test_each_kind_of_fault_is_found():
    english, german = Catalog(), Catalog("de")
    for text in ("Gone missing", "Empty", "{name} wins", "Brace", ("{count} lot", "{count} lots")):
        english.add(text)
    german.add("Old", "Alt")
    german.add("Empty", "")
    german.add("{name} wins", "{Name} gewinnt")
    german.add("Brace", "Klammer {")
    german.add(("{count} lot", "{count} lots"), ("{count} Platz", "Plätze"))
    assert translations.faults(german, english) == [
        "'Brace' has other blanks",
        "'Empty' is not translated",
        "'Gone missing' is missing",
        "'Old' is stale",
        "'{count} lot' has other blanks",
        "'{name} wins' has other blanks",
    ]


def test_every_message_is_a_literal_that_babel_can_find():
    literals = {"msg": 1, "plural": 2, "msg_in": 2}
    hidden = [
        f"{path.name}:{node.lineno}"
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and not all(
            isinstance(argument, ast.Constant)
            for argument in node.args[: literals.get(getattr(node.func, "id", ""), 0)]
        )
    ]
    assert hidden == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", ["0 Punkte", "1.500", "12.500", "Ana, Ben und Inés", "25. Dezember 2026"]),
        ("es", ["0 puntos", "1500", "12.500", "Ana, Ben e Inés", "25 de diciembre de 2026"]),
        ("fr", ["0 point", "1\u202f500", "12\u202f500", "Ana, Ben et Inés", "25 décembre 2026"]),
    ],
)
def test_plurals_numbers_lists_and_dates_follow_the_language(language, expected):
    none = plural("{count} point", "{count} points", 0)
    shown = [none, listed(["Ana", "Ben", "Inés"]), dates.in_words(20812)]
    with pseudo.spoken(translations.compiled()[language]):
        words = [str(shown[0]), number(1500), number(12500), *map(str, shown[1:])]
    assert [text.replace("\xa0", " ") for text in words] == expected


def test_french_sets_off_the_marks_between_facts():
    facts = joined([joined(["Ana", 3], ": "), "Ben"], "; ")
    assert str(facts) == "Ana: 3; Ben"
    with pseudo.spoken(translations.compiled()["fr"]):
        assert str(facts) == "Ana\xa0: 3\xa0; Ben"


def test_a_language_takes_effect_at_once_in_mid_game_and_changes_no_save():
    visitor = Visitor(items=stored(played(SOLO, 0)))
    visitor.device.words[pseudo.CODE] = pseudo.words()
    visitor.tap("open game a1")
    visitor.play_on(3)
    before, route, save = visitor.text, visitor.model.route, dict(visitor.device.items)
    visitor.tap("menu")
    visitor.type("language", pseudo.CODE)
    assert visitor.frame.language == pseudo.CODE and "Keep playing" not in visitor.text
    assert str(msg("How to play")) in visitor.text and "Railyard" not in visitor.html
    visitor.type("language", "")
    visitor.tap("close")
    assert (visitor.frame.language, visitor.text, visitor.model.route) == ("en", before, route)
    assert save.items() <= visitor.device.items.items()


@pytest.mark.parametrize(
    ("language", "expected"),
    [("de", "1. Dezember 2026"), ("es", "1 de diciembre de 2026"), ("fr", "1er décembre 2026")],
)
def test_the_first_of_a_month_is_written_as_the_language_writes_it(language, expected):
    with pseudo.spoken(translations.compiled()[language]):
        assert str(dates.in_words(20788)) == expected


def test_a_new_catalogue_names_no_made_up_person_or_address(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    translations.update("it", translations.Catalog())
    header = (tmp_path / "it.po").read_text()
    assert "Language: it" in header and "@" not in header and "FULL NAME" not in header
