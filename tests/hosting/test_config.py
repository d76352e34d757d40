import logging
import re
import sqlite3
import sys
from pathlib import Path

import pytest

from bot import cli, config, logs
from bot.host_error import HostError

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"


@pytest.fixture(autouse=True)
def no_environment(monkeypatch):
    for variable in ("DISCORD_TOKEN", "RIPOSTE_DATABASE"):
        monkeypatch.delenv(variable, raising=False)


def load(folder, text, encoding="utf-8"):
    (folder / "config.toml").write_bytes(text.encode(encoding))
    return config.load(folder / "config.toml")


def test_the_example_explains_every_key_and_changes_nothing_as_it_stands(tmp_path):
    assert config.load(EXAMPLE) == config.Config()
    switched_on = re.sub(r"(?m)^# (\w+ = )", r"\1", EXAMPLE.read_text())
    assert set(re.findall(r"(?m)^(\w+) = ", switched_on)) == set(config.Config.__struct_fields__)
    assert load(tmp_path, switched_on).shard_count == 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_config_reads_the_same_however_it_was_saved(tmp_path, encoding):
    read = load(
        tmp_path, '# Größe\r\n\r\nDatabase = "Kämpfe.db"\r\nLOG-LEVEL =\xa0"Debug"\r\ndaily_backups = "3"', encoding
    )
    assert (read.database_path, read.log_level, read.daily_backups) == (tmp_path / "Kämpfe.db", "debug", 3)


def test_the_environment_goes_first(tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", " b\n")
    assert load(tmp_path, 'token = "a"').token == "b"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("databse = 'x'", "databse"),
        ("My bot\ntoken = 'a'", "line 1"),
        ("token = 'a'\nTOKEN = 'b'", "twice"),
        ("shard_ids = [0]", "needs shard_count"),
        ("shard_count = 2\nshard_ids = [2]", "shard_count - 1"),
        *(
            (f"privacy_url = '{url}'", "privacy_url must be an address")
            for url in ("a.org", "ftp://a.org", "https://", "https://a.org/b c", "https://a.org:b", "https://[a.org")
        ),
        pytest.param(f"privacy_url = 'https://a.org/{'b' * 499}'", "at most 512", id="a long address"),
    ],
)
def test_a_bad_config_names_its_cause(tmp_path, text, cause):
    with pytest.raises(HostError, match=cause):
        load(tmp_path, text)


@pytest.mark.parametrize("command", ["run", "demo", "backup copy.db", "restore copy.db"])
def test_an_old_sqlite_is_refused_in_one_line(monkeypatch, tmp_path, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    monkeypatch.setattr(config, "load", lambda given: config.Config(database="riposte.db"))
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    monkeypatch.setattr(sys, "argv", ["riposte", *command.split()])
    with pytest.raises(SystemExit, match=r"^riposte: Riposte needs SQLite 3\.35 or newer.*3\.34\.1.*$"):
        cli.main()


def test_the_token_is_kept_out_of_the_log_even_in_a_traceback():
    record = logging.makeLogRecord({"msg": "with s3cret", "exc_info": (ValueError, ValueError("s3cret"), None)})
    assert logs.Redacting("s3cret").format(record).endswith("with [token]\nValueError: [token]")
