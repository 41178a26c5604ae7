import time

import pytest

from aiar_desktop.model.http_sender import _seconds


@pytest.fixture
def far_from_greenwich(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        getattr(time, "tzset", int)()  # Windows has none
        yield
    getattr(time, "tzset", int)()


@pytest.mark.parametrize(
    "form", ["%a, %d %b %Y %H:%M:%S GMT", "%A, %d-%b-%y %H:%M:%S GMT", "%a %b %d %H:%M:%S %Y"]
)
def test_each_form_of_a_retry_after_date_is_gmt(far_from_greenwich, form):
    in_an_hour = time.strftime(form, time.gmtime(time.time() + 3600))
    assert _seconds(in_an_hour) == pytest.approx(3600, abs=60)
