"""A first visit to hosts and browsers that misbehave."""

import pytest

from e2e import hosts
from e2e.hosts import Host

BLOCKED_STORAGE = """
for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
    Object.defineProperty(window, name, { configurable: true, get() {
        throw new DOMException("The operation is insecure.", "SecurityError");
    } });
}
Object.defineProperty(Navigator.prototype, "serviceWorker", { get() {
    throw new DOMException("The operation is insecure.", "SecurityError");
} });
"""


def failure(tablet):
    tablet.page.goto(tablet.url)
    assert tablet.wait_settled() == "failed"
    tablet.errors.clear()
    return tablet.page.inner_text("#failure")


def test_a_sub_path_on_a_host_that_redirects_works_offline(site, new_tablet):
    with Host(site, base="/games/a fair/") as host:
        host.fault = hosts.pretty_urls
        tablet = new_tablet(host.url)
        tablet.page.goto(host.url.rstrip("/") + "?utm_source=chat")
        tablet.wait_ready().wait_offline()
        assert all(path.startswith("/games/a fair") for path in host.asked)
    # Browsers refuse a stored response that came by a redirect as the answer to a navigation.
    for address in ("", "index.html", "?fbclid=1"):
        assert tablet.open(address).screen == "home"


def test_wrong_media_types_for_python_and_a_host_that_edits_pages_do_no_harm(host, new_tablet):
    wrong_type = hosts.mislabelled(".zst", ".xz", media_type="text/plain")
    host.fault = lambda *asked: wrong_type(*asked) or hosts.adds_a_snippet(*asked)
    tablet = new_tablet(host.url).open()
    tablet.wait_offline()
    host.stop()
    assert tablet.reload().screen == "home"


def test_a_script_under_a_wrong_media_type_is_named(host, new_tablet):
    host.fault = hosts.mislabelled("/emscripten.", media_type="text/plain")
    text = failure(new_tablet(host.url))
    assert "emscripten" in text and "sent this script as text/plain" in text


@pytest.mark.parametrize("part", ["/runtime.", "/python.", "/carnival."])
def test_a_catch_all_page_in_place_of_a_file_is_reported_and_not_kept(host, new_tablet, part):
    host.fault = hosts.catch_all(part)
    tablet = new_tablet(host.url)
    text = failure(tablet)
    assert part in text and "the host sent something else" in text
    assert tablet.page.get_attribute("html", "data-offline") is None

    # The wrong page came with a year's cache life, and must not outlive the host's fault.
    host.fault = None
    with tablet.page.expect_navigation():
        tablet.page.tap("#failure-retry")
    assert tablet.wait_ready().screen == "home"
    tablet.errors.clear()


def test_a_first_download_that_stops_half_way_says_so(host, new_tablet):
    host.fault = hosts.cut_short("/standard.")
    assert "the download failed" in failure(new_tablet(host.url))


def test_a_download_that_breaks_off_goes_on_from_where_it_was(host, new_tablet):
    cut = hosts.cut_short("/python.")
    host.fault = lambda *asked: not host.ranges and cut(*asked)
    tablet = new_tablet(host.url, service_workers="block").open()
    (size,) = (len(data) for path, data in host.site.items() if "/python." in path)
    assert tablet.screen == "home" and len(host.ranges) == 1
    assert 0 < host.ranges[0] <= size // 2
    tablet.errors.clear()


def test_a_host_that_sends_packed_files_as_an_encoding_works_offline(host, new_tablet):
    host.fault = hosts.unpacks
    tablet = new_tablet(host.url).open()
    tablet.wait_offline()
    host.stop()
    assert tablet.reload().tap("more", "open settings").screen == "settings"


def test_a_first_visit_fetches_no_large_file_twice(host, new_tablet):
    new_tablet(host.url).open().wait_offline()
    large = [path for path in host.asked if path.endswith((".zst", ".xz"))]
    assert len(large) == len(set(large)) > 3


def test_blocked_storage_does_not_stop_the_start(tablet):
    tablet.context.add_init_script(BLOCKED_STORAGE)
    assert tablet.open().screen == "home"
    assert tablet.page.get_attribute("html", "data-offline") is None


def test_files_that_the_browser_dropped_are_stored_again(host, new_tablet):
    tablet = new_tablet(host.url).open()
    tablet.wait_offline()
    tablet.page.evaluate("caches.keys().then(all => Promise.all(all.map(n => caches.delete(n))))")
    tablet.reload().wait_offline()
    host.stop()
    tablet.context.new_cdp_session(tablet.page).send("Network.clearBrowserCache")
    assert tablet.reload().screen == "home"
