"""Copying a picture of the player's own into the profile, to lie on the table."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.files import write_atomically

FORMATS = ("jpg", "jpeg", "png", "webp", "bmp", "gif")
_MOST_MEGABYTES, _MOST_MEGAPIXELS = 50, 60
_LARGEST_COPY = QSize(2560, 2560)


def copy_picture(source: Path, copy: Path) -> None:
    """Upright, opaque and no larger than a table needs. Raises PhrasedError or OSError."""
    image = _read(source)
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    buffer = QBuffer()
    if not flat.save(buffer, "JPEG", 90):  # type: ignore[call-overload]
        raise PhrasedError(Phrase("This installation lacks Qt’s support for JPEG pictures."))
    copy.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(copy, bytes(buffer.data().data()))


def _read(source: Path) -> QImage:
    if source.stat().st_size > _MOST_MEGABYTES * 10**6:
        raise PhrasedError(Phrase("It is larger than {most} MB.", most=_MOST_MEGABYTES))
    source.open("rb").close()  # Qt would call a file that is locked "no picture"
    reader = QImageReader(str(source))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > _MOST_MEGAPIXELS * 10**6:
        raise PhrasedError(Phrase("It has more than {most} million pixels.", most=_MOST_MEGAPIXELS))
    if size != size.boundedTo(_LARGEST_COPY):
        smaller = size.scaled(_LARGEST_COPY, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        raise PhrasedError(
            Phrase("It is not a JPEG, PNG, WebP, BMP or GIF picture, or is damaged.")
        )
    return image
