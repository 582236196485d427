"""What keeps the tests quick: files in memory, and doing once what a server does once."""

import gc
import os
import shutil
from contextlib import closing
from functools import cache

import pytest
import sqlalchemy as sa
from flask import Flask
from jinja2 import BytecodeCache
from werkzeug.routing import Rule

from blackjack.storage import opening
from blackjack.web import templating

MEMORY = "/dev/shm"
ROOM_NEEDED = 2**30


def pytest_configure():
    """On a disk, every commit waits for the write. A container may have little room in memory."""
    if os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > ROOM_NEEDED:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", MEMORY)


class _CompiledTemplates(BytecodeCache):
    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


@pytest.fixture(scope="session")
def session_patch():
    with pytest.MonkeyPatch.context() as patch:
        yield patch


@pytest.fixture(scope="session", autouse=True)
def _templates_compile_once(session_patch):
    session_patch.setattr(Flask, "jinja_options", {"bytecode_cache": _CompiledTemplates()})


@pytest.fixture(scope="session", autouse=True)
def _routes_compile_when_linked_to(session_patch):
    """Werkzeug compiles two functions for each route of an app, and a test calls few of them."""
    compile_builder = Rule._compile_builder

    def put_off(rule, append_unknown):
        builder = cache(lambda: compile_builder(rule, append_unknown))
        return lambda *arguments, **values: builder()(*arguments, **values)

    session_patch.setattr(Rule, "_compile_builder", put_off)


@pytest.fixture(scope="session", autouse=True)
def _statements_compile_once(session_patch):
    """SQLAlchemy keeps them in the engine, under its dialect, so SQLite's engines share both."""
    create_engine, compiled = sa.create_engine, {}
    first = create_engine("sqlite://", isolation_level="AUTOCOMMIT")
    first.connect().close()  # Its dialect learns what this version of SQLite can do.

    def create_sharing_engine(url, **options):
        engine = create_engine(url, **options)
        if engine.name == "sqlite" and options.get("isolation_level") == "AUTOCOMMIT":
            engine.dialect = first.dialect
            engine.update_execution_options(compiled_cache=compiled)
        return engine

    session_patch.setattr(sa, "create_engine", create_sharing_engine)
    yield
    first.dispose()


@pytest.fixture(autouse=True)
def _garbage_is_searched_for_once():
    """Between tests, and never again among what outlives one: modules, charts and the like."""
    templating._rendered.cache_clear()  # Its macros would keep their apps alive.
    gc.collect()
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.fixture(scope="session")
def new_database(tmp_path_factory, session_patch):
    """Makes a folder with a copy of a new SQLite file, whose first opening has nothing to check."""
    original, prepare, unopened = tmp_path_factory.mktemp("migrated"), opening._prepare, set()
    with closing(opening.open_database("", original)) as migrated:
        revision = migrated.revision

    def prepare_unless_new(database):
        if database.url.database in unopened:
            unopened.remove(database.url.database)
            database.revision = revision
        else:
            prepare(database)

    def copy_to(folder):
        folder.mkdir()
        unopened.add(str(shutil.copy(original / opening.FILE_NAME, folder)))
        return folder

    session_patch.setattr(opening, "_prepare", prepare_unless_new)
    return copy_to
