"""The page follows the browser's language from its first paint, until the player chooses."""

import threading

from carnival.formats.links import challenge_link
from e2e import hosts
from tests.web.games import SOLO


def language(tablet):
    return tablet.page.get_attribute("html", "lang")


def fetched(host):
    return [code for code in ("de", "es", "fr") if any(f"/{code}." in path for path in host.asked)]


def test_a_link_opens_in_its_readers_language_and_fetches_no_other(host, new_tablet):
    gate = threading.Event()
    host.fault = hosts.held("/python.", gate)
    tablet = new_tablet(host.url, locale="de-AT", service_workers="block")
    try:
        tablet.page.goto(host.url + challenge_link(SOLO), wait_until="domcontentloaded")
        tablet.wait_for(".door")
        assert language(tablet) == "de" and "challenged" not in tablet.text
    finally:
        gate.set()
    assert tablet.wait_ready().pass_door().screen == "play" and language(tablet) == "de"
    assert tablet.page.get_attribute("#menu", "aria-label") == "Menü"
    assert fetched(host) == ["de"]


def test_another_language_is_chosen_offline_and_kept(host, new_tablet):
    tablet = new_tablet(host.url, locale="it-IT").open()
    assert language(tablet) == "en"
    tablet.wait_offline()
    host.stop()
    tablet.reload().tap("more", "open settings").page.select_option("#language", "es")
    tablet.wait_for("html[lang=es]")
    assert "Idioma" in tablet.text
    assert language(tablet.reload()) == "es" and "Idioma" in tablet.text


def test_a_failure_before_python_is_told_in_the_browsers_language(new_tablet):
    tablet = new_tablet(locale="fr-CA")
    tablet.context.add_init_script("delete window.WebAssembly")
    tablet.page.goto(tablet.url)
    assert tablet.wait_settled() == "failed" and "navigateur" in tablet.text
