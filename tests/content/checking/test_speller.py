from tests.authoring import mistakes, write_mod


def test_each_of_many_mistyped_parents_gets_its_suggestion(tmp_path):
    pairs = "".join(f"- {{id: parent_{n}, name: P}}\n- {{id: c{n}, extends: parnet_{n}}}\n" for n in range(300))
    found = mistakes(write_mod(tmp_path / "m", {"a.yaml": f"enemies:\n{pairs}"}))
    assert [each.message.rpartition("did you mean ")[2] for each in found] == [f"`parent_{n}`?" for n in range(300)]


def test_mistakes_that_aliases_repeat_without_end_are_said_once_and_other_files_are_still_heard(tmp_path):
    keys = ", ".join(f"k{n}: 1" for n in range(50))
    enemies = "".join(f"- {{id: e{n}, name: E, <<: *a}}\n" for n in range(100))
    files = {"a.yaml": f"x-a: &a {{{keys}}}\nenemies:\n{enemies}", "b.yaml": "enemies: [{id: b, name: B, xp: -1}]"}
    assert [each.code for each in mistakes(write_mod(tmp_path / "m", files))] == ["unknown-key"] * 50 + [
        "limit",
        "bad-value",
    ]
