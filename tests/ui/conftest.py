import pytest

from tests.ui.drivers import AsBlocks, InStreamlit


@pytest.fixture(
    params=[AsBlocks, pytest.param(InStreamlit, marks=pytest.mark.slow)], ids=["blocks", "streamlit"]
)
def app(request):
    """A page test runs on the page's blocks, and with the slow tests through Streamlit too."""
    return request.param
