"""Bringing the window forward under X11 when the app is launched again."""

import ctypes
import struct

_CLIENT_MESSAGE, _PROPERTY_CHANGE_MASK, _REPLACE, _BYTE = 33, 1 << 22, 0, 8
_BYTES_IN_A_MESSAGE = 20


class _ScreenIterator(ctypes.Structure):
    _fields_ = (
        ("root", ctypes.POINTER(ctypes.c_uint32)),
        ("remaining", ctypes.c_int),
        ("index", ctypes.c_int),
    )


def adopt_launch(window: int, startup_id: str) -> None:
    """Take over a second launch under X11, as Qt does only for the launch of its own process.

    The window manager then lets this window come forward, and ends its busy pointer.
    """
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = xcb.xcb_get_setup.restype = ctypes.c_void_p
    xcb.xcb_setup_roots_iterator.restype = _ScreenIterator
    xcb.xcb_intern_atom_reply.restype = ctypes.POINTER(ctypes.c_uint32)
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))

    def atom(name: bytes) -> int:
        asked = xcb.xcb_intern_atom(connection, False, len(name), name)
        return int(xcb.xcb_intern_atom_reply(connection, asked, None)[2])

    if not xcb.xcb_connection_has_error(connection):
        name = startup_id.encode(errors="replace")
        key, kind = atom(b"_NET_STARTUP_ID"), atom(b"UTF8_STRING")
        xcb.xcb_change_property(connection, _REPLACE, window, key, kind, _BYTE, len(name), name)
        root = xcb.xcb_setup_roots_iterator(ctypes.c_void_p(xcb.xcb_get_setup(connection))).root[0]
        message = b'remove: ID="%s"\0' % name.replace(b"\\", b"\\\\").replace(b'"', b'\\"')
        for at in range(0, len(message), _BYTES_IN_A_MESSAGE):
            kind = atom(b"_NET_STARTUP_INFO" if at else b"_NET_STARTUP_INFO_BEGIN")
            event = struct.pack("BBHII20s", _CLIENT_MESSAGE, _BYTE, 0, window, kind, message[at:])
            xcb.xcb_send_event(connection, False, root, _PROPERTY_CHANGE_MASK, event)
        atom(b"UTF8_STRING")  # its answer shows that the server has dealt with all before it
    xcb.xcb_disconnect(connection)
