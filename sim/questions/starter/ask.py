"""Helping a designer to start: a first scenario, and the schema that editors check it with."""

import os
from importlib.resources import files
from pathlib import Path
from typing import Any

from sim.language import _, speaking
from sim.output.delivery import FilePath, read_language
from sim.output.exports import as_json
from sim.output.replacing import check_replaceable
from sim.output.writing import check_folder, check_writable, write_files
from sim.scenario import json_schema, refuse

STARTER_NAME, SCHEMA_NAME = "scenario.yaml", "scenario.schema.json"


def schema(*, out: FilePath | None = None, force: bool = False, lang: str | None = None) -> dict[str, Any]:
    """The JSON Schema of scenario files, which is also written to `out` if that is given."""
    with speaking(read_language(lang)):
        document = json_schema()
        if out is not None:
            path, data = Path(out), as_json(document).encode()
            check_writable(path)
            if not force:
                check_replaceable(path, "json", data)
            write_files({path: data})
        return document


def init(folder: FilePath = ".", *, lang: str | None = None) -> Path:
    """Write a commented scenario and its schema in that folder, and give its path. Nothing is overwritten."""
    lang = read_language(lang)
    with speaking(lang):
        starter, beside = Path(folder, STARTER_NAME), Path(folder, SCHEMA_NAME)
        check_folder(Path(folder))
        if os.path.lexists(starter):
            raise refuse(starter, _("this file already exists, and is left as it is: choose another folder"))
        contents = {starter: (files("sim.data") / f"starter-{lang}.yaml").read_bytes()}
        if not os.path.lexists(beside):
            contents[beside] = as_json(json_schema()).encode()
        write_files(contents)
        return starter
