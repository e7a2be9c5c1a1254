"""Help, usage errors, and the choice of language."""

import re
import sys
from types import SimpleNamespace

import pytest
import typer

import sim
from sim.cli.app import app
from sim.language import VARIABLE
from tests.support import DUEL, cli, said


def commands(command, *path):
    yield path
    for name, each in getattr(command, "commands", {}).items():
        yield from commands(each, *path, name)


@pytest.mark.parametrize("path", list(commands(typer.main.get_command(app))), ids=" ".join)
def test_help_is_wholly_french(path):
    english, french = cli(*path, "--help"), cli(*path, "--help", "--lang", "fr")
    assert (english.exit_code, french.exit_code) == (0, 0)
    assert english.stdout.startswith("Usage: ") and "<bool>" not in english.stdout
    assert re.findall(r"\b(?:Usage|Default|required|Show|the|this|FILE|PATH|COMMAND)\b", french.stdout) == []
    assert max(map(len, french.stdout.splitlines())) <= 100


def test_with_no_command_the_help_is_shown():
    assert cli().stdout.strip() == cli("--help").stdout.strip()
    assert (cli().exit_code, cli().stderr) == (2, "")


@pytest.mark.parametrize(
    ("arguments", "english", "french"),
    [
        ("solve a.yaml", "--vary must be given", "il manque --vary"),
        ("run", "PATH... must be given", "il manque CHEMIN..."),
        ("run a.yaml --trails 5", "--trails: did you mean '--trials'?", "vouliez-vous dire '--trials'"),
        ("run a.yaml --zzzzzz", "there is no option --zzzzzz", "l’option --zzzzzz n’existe pas"),
        ("rnu", "no command 'rnu': did you mean 'run'?", "la commande 'rnu' n’existe pas"),
        ("odds --lang=fr", "il manque une commande", "il manque une commande"),
        ("run a.yaml --seed", "--seed needs a value", "--seed attend une valeur"),
        ("compare a.yaml --quick=1", "--quick takes no value", "--quick ne prend pas de valeur"),
        ("init mon jeu", "jeu is one word too many", "jeu est de trop"),
        ("rules --lang de", "--lang: write en or fr", "écrivez en ou fr"),
    ],
)
def test_a_command_that_is_typed_wrong_is_explained(arguments, english, french, monkeypatch):
    for lang, cause in (("en", english), ("fr", french)):
        monkeypatch.setenv(VARIABLE, lang)
        done = cli(*arguments.split())
        assert (done.exit_code, done.stdout) == (2, "")
        assert cause in done.stderr and "--help" in done.stderr


@pytest.mark.parametrize("value", ["fr", "FR", "fr_FR.UTF-8"])
def test_the_variable_sets_the_language_unless_one_is_given(value, monkeypatch):
    def both(**lang):
        flags = [f"--lang={each}" for each in lang.values()]
        return cli("check", DUEL, *flags).stdout, said(sim.check(DUEL, **lang))

    english, french = both(), both(lang="fr")
    monkeypatch.setenv(VARIABLE, value)
    assert both() == french != english == both(lang="en")


def test_the_language_may_come_before_the_command():
    assert cli("--lang", "fr", "check", DUEL).stdout == cli("check", DUEL, "--lang", "fr").stdout


def test_a_variable_that_names_another_language_is_pointed_out(monkeypatch):
    monkeypatch.setenv(VARIABLE, "de")
    done = cli("check", DUEL)
    assert (done.exit_code, done.stderr) == (0, f"warning: {VARIABLE}: write en or fr\n")


def test_on_windows_an_argument_is_not_taken_for_a_pattern(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "alley").touch()
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(name="nt", environ={}))
    monkeypatch.setattr(sys, "argv", ["sim", "init", ".", "al*"])
    with pytest.raises(SystemExit):
        app(prog_name="sim")
    assert "al*" in capsys.readouterr().err
