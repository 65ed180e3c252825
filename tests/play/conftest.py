from tests.storage.conftest import account, store  # noqa: F401
