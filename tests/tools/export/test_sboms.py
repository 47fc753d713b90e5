import importlib.metadata

from shrinehold_tools.export.sboms import licences_in


def test_the_validator_which_comes_with_no_licence_file_gets_its_holders_and_their_texts():
    (bill,) = [file for file in importlib.metadata.files("jsonschema-rs") if file.parent.name == "sboms"]
    text = "\n".join(licences_in(bill.read_binary()))
    assert "\npyo3 " in text and "Dmitry Dygalo" in text and "<<" not in text
    assert all(f"==== {id} ====" in text for id in ("MIT", "Apache-2.0", "ISC", "BSD-3-Clause", "Unicode-3.0", "Zlib"))
    assert "Permission is hereby granted, free of charge" in text
