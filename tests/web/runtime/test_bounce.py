import pytest

from carnival.web.runtime.bounce import Bounces, Touch, key_name
from carnival.web.sounds import Voice, best_voice

BOX = (0, 0, 28, 28)


@pytest.mark.parametrize(
    ("first_repeats", "second", "was_there", "counts"),
    [
        (False, Touch(120, (20, 14), BOX, False), True, False),
        (False, Touch(120, (31, 14), (0, 0, 99, 99), False), False, False),
        (False, Touch(120, (20, 14), BOX, True), False, False),
        (True, Touch(120, (20, 14), BOX, False), False, False),
        (True, Touch(120, (20, 14), BOX, True), False, True),
        (False, Touch(120, (31, 14), (28, 0, 56, 28), False), True, True),
        (False, Touch(120, (300, 14), (280, 0, 400, 28), False), False, True),
        (False, Touch(400, (20, 14), BOX, False), False, True),
    ],
    ids=[
        "the same control",
        "just beside it, on something new",
        "a stepper that has just appeared",
        "what has replaced a stepper",
        "a stepper",
        "the next square",
        "far away",
        "later",
    ],
)
def test_a_second_tap_counts_only_if_it_was_meant(first_repeats, second, was_there, counts):
    bounces = Bounces()
    assert bounces.tap(Touch(0, (20, 14), BOX, first_repeats), lambda: True)
    assert bounces.tap(second, lambda: was_there) == counts


def test_steady_tapping_in_one_place_is_never_shut_out():
    bounces = Bounces()
    counted = [t for t in range(0, 900, 100) if bounces.tap(Touch(t, (9, 9), BOX, False), bool)]
    assert counted == [0, 300, 600]


def test_a_held_or_bouncing_key_is_one_action_but_arrows_run_on():
    bounces = Bounces()
    assert bounces.press(1000, "Enter", False)
    assert not bounces.press(1120, "Enter", False)
    assert not bounces.press(2000, "Enter", False, held=True)
    assert not bounces.press(2000, "u", False, held=True)
    assert bounces.press(2000, "ArrowLeft", False, held=True)
    assert all(bounces.press(3000 + n, key, False) for n, key in enumerate(["Enter", "Tab"] * 2))
    assert bounces.press(4000, "Enter", True) and bounces.press(4100, "Enter", True)


@pytest.mark.parametrize(
    ("key", "code", "name"),
    [
        ("к", "KeyR", "r"),
        ("R", "KeyR", "r"),
        ("r", "KeyO", "r"),
        ("&", "Digit1", "1"),
        (",", "KeyM", ","),
        (" ", "Space", " "),
        ("Escape", "Escape", "Escape"),
    ],
)
def test_keys_work_under_any_layout(key, code, name):
    assert key_name(key, code) == name


def test_the_voice_is_an_ordinary_one_of_the_language_on_the_device():
    voices = [
        Voice("Bad News", "en-US", True, True),
        Voice("Grandma (German (Germany))", "de-DE", True, True),
        Voice("Cloud", "fr-FR", False, True),
        Voice("Samantha", "en-US", True, False),
        Voice("Daniel", "en-GB", True, False),
        Voice("Anna", "de_DE", True, False),
    ]
    assert best_voice(voices, "en", "en-GB").name == "Daniel"
    assert best_voice(voices, "de", "en-GB").name == "Anna"
    assert best_voice(voices, "fr", "fr-FR") is None


@pytest.mark.parametrize(
    "tags",
    [
        ("fr_CA", "fr_FR", "en_US", "es_MX"),
        ("fra-CAN-f000", "fra-FRA-f000", "eng-US-f000", "spa-MEX"),
    ],
    ids=["Android", "Firefox on Android"],
)
def test_a_voice_is_found_however_the_device_writes_its_language(tags):
    canadian, french, english, mexican = [Voice(tag, tag, True, "CA" in tag) for tag in tags]
    voices = [canadian, french, english, Voice("Madrid", "es-ES", True, False), mexican]
    assert best_voice(voices, "fr", "fr-FR") == best_voice(voices, "fr", "en-GB") == french
    assert best_voice(voices, "fr", "fr-CA") == canadian
    assert best_voice(voices, "en", "en-GB") == english
    assert best_voice(voices, "es", "es-MX") == mexican
