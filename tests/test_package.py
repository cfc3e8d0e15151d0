import gliomask


def test_all_lists_exactly_the_public_names():
    assert sorted(gliomask.__all__) == sorted(name for names in gliomask._HOMES.values() for name in names)
    assert all(getattr(gliomask, name).__name__ == name for name in gliomask.__all__)
