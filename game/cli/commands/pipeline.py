"""Print the order in which the systems run, and why."""

import argparse
import json


def configure(parser: argparse.ArgumentParser) -> None:
    """The output formats."""
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument(
        "--json", action="store_true", help="print a JSON list, with what each reads and writes"
    )
    formats.add_argument("--markdown", action="store_true", help="print the page docs/pipeline.md")


def run(args: argparse.Namespace) -> int:
    """Print the pipeline."""
    from rich.console import Console
    from rich.table import Table

    from game.order import described, markdown
    from game.pipeline import PIPELINE

    if args.json:
        print(json.dumps([described(step) for step in PIPELINE], indent=2))
    elif args.markdown:
        print(markdown(PIPELINE))
    else:
        table = Table("priority", "stage", "system", "must follow", box=None)
        for step in PIPELINE:
            reasons = "\n".join(f"{earlier.__name__}: {reason}" for earlier, reason in step.after.items())
            table.add_row(str(step.priority), step.stage, step.system.__name__, reasons)
        Console(markup=False, highlight=False).print(table)
    return 0
