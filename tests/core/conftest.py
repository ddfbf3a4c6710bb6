import pytest


@pytest.fixture
def civbot_config():
    """Core's tests need no site, and run faster without one."""
    return {"plugins": {"webui": {"load": False}}}
