from tests.authoring import command


def test_a_misspelt_command_gets_the_nearest():
    done = command("chek")
    assert done.exit_code == 2 and "Did you mean 'check'?" in done.stderr


def test_the_list_of_commands_cuts_no_line_short():
    assert "...\n" not in command("--help").stdout.partition("Commands:")[2]
