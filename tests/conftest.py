import gc

pytest_plugins = ["pytester", "tests.laws.claims"]

gc.set_threshold(200_000, 20, 100)  # The library's caches grow and hold no garbage.


def pytest_sessionfinish():
    gc.freeze()  # Or pytest would search all those caches for garbage, five times over.


def pytest_collection_modifyitems(items):
    """The browser's tests are the longest, so none of them is left to run alone at the end."""
    items.sort(key=lambda item: "browser" not in item.fixturenames)
