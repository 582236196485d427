"""What keeps the tests quick: files in memory, and doing once what a server does once."""

import gc
import os
import shutil
from functools import cache

import pytest
import sqlalchemy as sa
from flask import Flask
from jinja2 import BytecodeCache
from werkzeug.routing import Rule

from blackjack.storage.opening import FILE_NAME, open_database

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


@pytest.fixture(scope="session", autouse=True)
def _modules_are_not_searched_for_garbage():
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def migrated_database(tmp_path_factory):
    """The contents of a new SQLite file."""
    folder = tmp_path_factory.mktemp("migrated")
    open_database("", folder).close()
    return (folder / FILE_NAME).read_bytes()
