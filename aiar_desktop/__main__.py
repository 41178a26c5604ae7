"""`python -m aiar_desktop` is the same as `aiar`."""

from aiar_desktop.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
