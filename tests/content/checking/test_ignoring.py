from tests.authoring import command, mistakes, sound, the_mistake, write_mod

BROKEN = "plugins: !!python/name:material.emoji\n"
MANIFEST = "id: m\nname: M\nversion: 1\nignore: [%s]"


def test_another_tools_yaml_is_a_warning_that_says_how_to_leave_it_out(tmp_path):
    found = the_mistake(write_mod(tmp_path / "m", {"mkdocs.yml": "site_name: Mine"}))
    assert found.severity == "warning" and "`ignore`" in found.hint


def test_definitions_under_a_key_that_is_no_kind_stay_an_error(tmp_path):
    assert the_mistake(write_mod(tmp_path / "m", {"a.yaml": "zzz: [{id: x}]"})).severity == "error"


def test_what_the_mod_or_git_ignores_is_left_out_by_every_command(tmp_path):
    command("new", mod := tmp_path / "m")
    files = dict.fromkeys(["mkdocs.yml", "docs/a/b.yaml", "node_modules/x/mod.yaml", "tools/local.yaml"], BROKEN)
    ignoring = {".gitignore": "node_modules/\r\n!\n", "tools/.gitignore": "/local.yaml"}
    write_mod(mod, {**files, **ignoring, "mod.yaml": MANIFEST % "mkdocs.yml, docs/"})
    assert mistakes(mod) == [] and command("try", mod).stdout == "1 passed, 0 failed\n"


def test_ignore_can_bring_back_what_git_ignores_and_no_folder_above_has_a_say(tmp_path):
    (tmp_path / ".gitignore").write_text("*")
    files = {"made/a.yaml": "enemies: [{id: x, name: X}]", ".gitignore": "made/", "mod.yaml": MANIFEST % '"!made/"'}
    assert "x" in sound(write_mod(tmp_path / "m", files))


def test_names_that_differ_only_in_case_or_that_windows_keeps_are_warned_of(tmp_path):
    found = mistakes(write_mod(tmp_path / "m", {"a.yaml": "", "A.yaml": "", "con.yaml": ""}))
    assert [(each.code, each.severity) for each in found] == [("unportable", "warning")] * 2


def test_a_region_of_a_language_may_be_a_number(tmp_path):
    assert command("translate", mod := write_mod(tmp_path / "m", {}), "es_419", "--own").exit_code == 0
    assert (mod / "languages/es_419.po").exists() and mistakes(mod) == []
