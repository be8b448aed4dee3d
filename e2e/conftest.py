"""Every browser test runs on the built site, under the headers of netlify.toml."""

from contextlib import ExitStack, contextmanager

import pytest

from carnival.site.build import build_site
from carnival.site.chromium import chromium
from carnival.site.server import SiteServer
from e2e import stills
from e2e.driver import Tablet
from e2e.hosts import Host


@pytest.fixture(scope="session")
def site():
    """The built site: bytes by path."""
    return build_site()


@pytest.fixture(scope="session")
def server(site):
    with SiteServer(site) as server:
        yield server


@pytest.fixture
def host(site):
    """A server for one test, which may stop it, redeploy it or make it misbehave."""
    with Host(site) as host:
        yield host


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@contextmanager
def _watched(browser, url, **options):
    tablet = Tablet.new(browser, url, **options)
    with tablet.context:
        yield tablet
        tablet.assert_clean()


@pytest.fixture
def new_tablet(browser, server):
    """Makes tablets with empty storage: `new_tablet(url, size=, dark=, motion=, ...)`."""
    with ExitStack() as stack:
        yield lambda url=server.url, **options: stack.enter_context(
            _watched(browser, url, **options)
        )


@pytest.fixture
def tablet(new_tablet):
    """Not opened yet. A console error or a request to another origin fails the test."""
    return new_tablet()


@pytest.fixture(scope="module")
def loaded(browser, server):
    """One opened tablet for a whole test file, which saves a start-up for each test."""
    with _watched(browser, server.url) as tablet:
        yield tablet.open()


@pytest.fixture(scope="module")
def easel(browser):
    with stills.easel(browser) as tablet:
        yield tablet
