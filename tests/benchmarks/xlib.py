"""Keys and pixels at the X server itself. Starting xdotool would take longer than what is timed."""

from ctypes import CDLL, c_ulong, c_void_p

_ALL_PLANES, _Z_PIXMAP = c_ulong(0xFFFFFF), 2


class Display:
    def __init__(self, name):
        self._x11 = x11 = CDLL("libX11.so.6")
        self._test = CDLL("libXtst.so.6")
        x11.XOpenDisplay.restype = x11.XGetImage.restype = c_void_p
        x11.XDefaultRootWindow.restype = c_ulong
        self._display = c_void_p(x11.XOpenDisplay(name.encode()))
        self._root = c_ulong(x11.XDefaultRootWindow(self._display))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._x11.XCloseDisplay(self._display)

    def press(self, letter):
        code = self._x11.XKeysymToKeycode(self._display, c_ulong(ord(letter))) & 0xFF
        for down in (True, False):
            self._test.XTestFakeKeyEvent(self._display, code, down, c_ulong(0))
        self._x11.XFlush(self._display)

    def pixel(self, x, y):
        """Red, green and blue."""
        area = (self._root, x, y, 1, 1)
        image = c_void_p(self._x11.XGetImage(self._display, *area, _ALL_PLANES, _Z_PIXMAP))
        colour = self._x11.XGetPixel(image, 0, 0) & 0xFFFFFF
        self._x11.XDestroyImage(image)
        return tuple(colour.to_bytes(3))
