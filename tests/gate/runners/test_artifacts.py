import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.gate.evidence import ReportError
from bot.gate.runners.artifacts import read_member
from bot.limits import MIB, REPORT_BYTES
from tests.gate.capped import under_memory_cap


def archive(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as writer:
        for name, content in files.items():
            writer.writestr(name, content)
    return buffer.getvalue()


def read(data, name="report.json"):
    try:
        return read_member(io.BytesIO(data), name, REPORT_BYTES)
    except ReportError as error:
        return str(error)


def test_a_file_is_read_by_name():
    data = archive({"report.json": "x" * MIB})
    assert read(data) == b"x" * MIB
    assert read(data, "result.json") is None


def test_a_zip_bomb_is_unpacked_only_up_to_the_limit():
    buffer = io.BytesIO()
    writer = zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with writer, writer.open("report.json", "w") as member:
        for _ in range(128):
            member.write(bytes(MIB))
    assert under_memory_cap(32, read, buffer.getvalue()) == bytes(REPORT_BYTES)


def test_a_huge_table_of_contents_is_refused_unread():
    data = archive({str(number): "" for number in range(20_000)}, zipfile.ZIP_STORED)
    assert "too many files" in under_memory_cap(4, read, data)


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_methods_that_unpack_without_a_bound_are_refused(method):
    assert "compressed in a way" in read(archive({"report.json": "{}"}, method))


@given(st.integers(0, 140), st.integers(0, 8), st.binary(max_size=8))
def test_a_damaged_archive_never_gives_other_bytes(at, length, noise):
    data = archive({"report.json": "the report"})
    result = read(data[:at] + noise + data[at + length :])
    assert result in (None, b"the report") or "the artifact" in result
