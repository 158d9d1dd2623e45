import pytest

from tests.browser import harness

pytest.register_assert_rewrite("tests.browser.hurried")  # So that a failure shows what differs.


@pytest.fixture(scope="session")
def browser():
    if not harness.find_chromium():
        pytest.skip("Chromium isn't on PATH, and CHROMIUM doesn't name it")
    # A name for loopback that browsers don't trust as they do localhost, to stand for plain http.
    with harness.chromium("--host-resolver-rules=MAP odds.test 127.0.0.1") as launched:
        yield launched


@pytest.fixture(scope="session")
def url(browser):
    with harness.server() as app:
        yield app.url


@pytest.fixture(scope="session")
def faulty_url(browser):
    with harness.server(script="tests/browser/faulty_app.py") as app:
        yield app.url


@pytest.fixture
def visit(browser):
    visitors = []

    def visit(address, *arguments, **options):
        visitors.append(harness.Visitor(browser, address, *arguments, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
