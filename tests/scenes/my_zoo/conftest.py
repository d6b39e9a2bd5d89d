from tests.scenes.menus.conftest import alone  # noqa: F401
