from tests.surface import recorded, surface


def test_nothing_that_a_mod_or_a_script_may_rely_on_is_gone():
    record = recorded()
    assert {line.split()[0] for line in record} == {"command", "id", "key", "python"}
    assert sorted(record - surface()) == []
