"""A new version downloads whole, waits to be asked for, and never mixes with the old one."""

import os

import pytest

from carnival.core.setup import Setup
from carnival.formats import links
from carnival.site import library
from carnival.site.build import build_site
from carnival.site.released import RELEASE, has_history, released_site
from e2e import hosts

LINK = links.challenge_link(Setup("clue-simple", 3, ()))
STORED = """async () => {
    const stores = await Promise.all((await caches.keys()).map(name => caches.open(name)));
    const requests = (await Promise.all(stores.map(store => store.keys()))).flat();
    return requests.map(request => new URL(request.url).pathname.slice(1)).sort();
}"""
# Does what the page does by itself, and answers with what became of the new version.
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise(done => {
        // A look that is asked for while the last one is ending is merged with it.
        const asking = setInterval(() => dispatchEvent(new Event("online")), 2000);
        registration.addEventListener("updatefound", () => {
            clearInterval(asking);
            registration.installing.addEventListener("statechange", e => done(e.target.state));
        });
        dispatchEvent(new Event("online"));
    });
}"""


def rebuilt(changes):
    with pytest.MonkeyPatch.context() as patch:
        files = library.shipped_files()
        patch.setattr(library, "shipped_files", lambda: files | changes)
        return build_site()


@pytest.fixture(scope="module")
def old_site():
    return rebuilt({"carnival/release.json": b"old"})


@pytest.fixture(scope="module")
def new_site():
    return rebuilt({"carnival/release.json": b"newer"})


@pytest.fixture
def host(old_site):
    with hosts.Host(old_site) as host:
        yield host


@pytest.fixture
def installed(host, new_tablet):
    tablet = new_tablet(host.url).open()
    tablet.wait_offline()
    return tablet


def release(tablet):
    return tablet.python("open('/app/carnival/release.json').read()")


def accept_update(tablet):
    with tablet.page.expect_navigation():
        tablet.tap("update")
    return tablet.wait_ready()


def test_an_update_waits_for_the_game_and_fetches_only_what_changed(host, installed, new_site):
    old_site, before = host.site, installed.page.evaluate(STORED)
    installed.follow(LINK).play(moves=2)
    host.site, host.asked = new_site, []
    assert installed.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    (changed,) = set(new_site) - set(old_site)
    assert [path for path in host.asked if "/assets/" in path] == [f"/{changed}"]
    assert "update" not in installed.acts()

    assert release(installed.reload()) == "old"
    assert installed.screen == "play" and installed.moves >= 2
    installed.page.go_back()
    installed.wait_screen("home")
    installed.wait_for("[data-act=update]")
    host.stop()
    assert release(accept_update(installed)) == "newer"
    installed.wait_offline()
    (gone,) = set(old_site) - set(new_site)
    assert installed.page.evaluate(STORED) == sorted({*before, changed} - {gone})
    installed.play(moves=2)
    assert installed.screen == "play"


def test_a_host_that_caches_everything_for_ever_still_updates(host, new_tablet, new_site):
    host.fault = hosts.caches_for_ever
    tablet = new_tablet(host.url).open()
    tablet.wait_offline()
    host.site = new_site
    assert release(tablet.reload()) == "old"
    other = tablet.second_tab().open()
    assert release(accept_update(tablet)) == "newer"
    assert release(other) == "old"
    assert release(accept_update(other)) == "newer"


def test_a_broken_download_leaves_the_old_version_working_offline(host, installed, new_site):
    old_site, host.site = host.site, new_site
    (old_code,) = set(old_site) - set(new_site)
    for fault in (
        hosts.cut_short("/carnival."),
        hosts.catch_all("/carnival."),
        hosts.replaced("/carnival.", old_site[old_code]),
        hosts.replaced("/index.html", old_site["index.html"]),
    ):
        host.fault = fault
        assert installed.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        assert "update" not in installed.acts()
    host.stop()
    assert release(installed.reload()) == "old"
    installed.wait_offline()


def test_an_update_survives_a_passing_fault_and_wrong_media_types(host, installed, new_site):
    host.site, host.fault = new_site, hosts.catch_all("/carnival.")
    assert installed.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    host.fault = hosts.mislabelled("/assets/", "/index.html", media_type="text/plain")
    assert installed.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert release(accept_update(installed)) == "newer"


def test_a_stored_version_that_cannot_start_replaces_itself(host, new_tablet, new_site):
    host.site = rebuilt({"carnival/web/browser/__init__.py": b"raise OSError('a bad release')"})
    tablet = new_tablet(host.url)
    tablet.page.goto(host.url)
    assert tablet.wait_settled() == "failed"
    assert "a bad release" in tablet.text
    tablet.wait_offline()
    host.site = new_site
    tablet.page.reload()
    tablet.wait_for("html[data-state=ready]")
    assert release(tablet) == "newer"
    tablet.errors.clear()


@pytest.fixture
def released():
    if not (has_history() or os.environ.get("CI")):
        pytest.skip(f"this copy of the project lacks {RELEASE}")
    return released_site()


@pytest.mark.sweep
def test_an_update_from_the_released_site_keeps_the_game_and_works_offline(
    released, site, new_tablet
):
    with hosts.Host(released) as host:
        tablet = new_tablet(host.url).open(links.challenge_link(Setup("grand", 3, (), edition=2)))
        moves = tablet.play(moves=9).moves
        tablet.wait_offline()
        host.site = site
        assert tablet.page.evaluate(LOOK_FOR_UPDATE) == "installed"
        tablet.tap("menu", "home")
    accept_update(tablet).wait_offline()
    assert tablet.page.evaluate("carnival.site.version").encode() in site["sw.js"]
    assert tablet.play(moves=moves).moves == moves
    assert tablet.reload().play().screen == "result"
