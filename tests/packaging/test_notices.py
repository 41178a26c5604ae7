import pytest
from PySide6.QtCore import qVersion

from notices import UNUSED, notices_for


def test_the_notices_name_the_qt_version_its_source_and_only_what_is_bundled():
    text = notices_for(["PySide6/Qt6Core.dll", "sqlite3.dll", "aiar.exe"])
    assert all(words in text for words in (f"Qt {qVersion()},", f"/{qVersion()}/", "SQLite"))
    assert "ICU" not in text


@pytest.mark.parametrize("path", ["libcrypto-3.dll", "PySide6/Qt/lib/libavcodec.so.61"])
def test_a_library_without_a_notice_stops_the_build(path):
    with pytest.raises(ValueError, match=path):
        notices_for([path])


def test_a_python_package_without_a_notice_stops_the_build():
    with pytest.raises(ValueError, match=r": requests$"):
        notices_for([], ["json.decoder", "platformdirs.unix", "requests.api"])


@pytest.mark.parametrize(
    ("path", "shipped"),
    [
        ("libssl.3.dylib", False),
        ("libcrypto.3.dylib", False),
        ("libssl-3-x64.dll", False),
        ("PySide6/Qt/plugins/tls/libqopensslbackend.dylib", False),
        ("PySide6/Qt/plugins/tls/libqopensslbackend.so", True),
        ("PySide6/plugins/imageformats/qjpeg.dll", True),
        ("PySide6/plugins/imageformats/qpdf.dll", False),
    ],
)
def test_openssl_is_left_out_where_the_system_has_its_own(path, shipped):
    assert (UNUSED.search(path) is None) == shipped
