"""`aiar serve`."""

import socket
from argparse import Namespace
from contextlib import closing

from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.profile.folders import Folders

_HOW_TO_GET = 'in the project\'s folder, run: pip install ".[{}]"'


def serve(options: Namespace) -> int:
    try:
        import uvicorn
        from sqlalchemy.exc import SQLAlchemyError

        from aiar_desktop.server.api import make_app
        from aiar_desktop.server.store import NewerSchemaError, Store
    except ImportError:
        raise BadInputError(
            f"serve needs the server extra; {_HOW_TO_GET.format('server')}"
        ) from None

    try:
        store = Store(options.database or _default_database())
    except ImportError:
        raise BadInputError(
            f"PostgreSQL needs its extra; {_HOW_TO_GET.format('postgres')}"
        ) from None
    except (SQLAlchemyError, NewerSchemaError, ValueError) as error:
        raise BadInputError(
            f"the database cannot be used: {getattr(error, 'orig', error)}"
        ) from None

    with closing(store), _listening(options.host, options.port) as listener:
        config = uvicorn.Config(
            make_app(store, options.registrations_per_hour, options.results_per_minute),
            # A forwarded address is believed only from a proxy that was named.
            proxy_headers=bool(options.trust_proxy),
            forwarded_allow_ips=options.trust_proxy,
            log_level="warning",
            ws="none",
        )
        host = f"[{options.host}]" if ":" in options.host else options.host
        print(f"Serving on http://{host}:{listener.getsockname()[1]}", flush=True)
        uvicorn.Server(config).run([listener])
    return 0


def _default_database() -> str:
    folder = Folders.of_user().data
    folder.mkdir(parents=True, exist_ok=True)
    return f"sqlite:///{folder / 'leaderboard.sqlite'}"


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, OverflowError) as error:
        raise BadInputError(f"cannot listen on {host}, port {port}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # connections inherit it
    return listener
