"""`python -m game` is the `tidewick` command."""

from game.cli.main import main

raise SystemExit(main())
