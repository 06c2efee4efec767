"""Print the order in which the systems run, and why."""

import argparse
import json

from game.cli.arguments import add_plugin_argument


def configure(parser: argparse.ArgumentParser) -> None:
    """The output formats."""
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument(
        "--json", action="store_true", help="print a JSON list, with what each reads and writes"
    )
    formats.add_argument("--markdown", action="store_true", help="print the page docs/pipeline.md")
    add_plugin_argument(parser)


def run(args: argparse.Namespace) -> int:
    """Print the pipeline."""
    from rich.table import Table

    from game.cli.console import TableConsole
    from game.ordering.report import described, markdown, must_follow, when
    from game.registry import current_pipeline

    pipeline = current_pipeline()
    if args.json:
        print(json.dumps([described(step, pipeline) for step in pipeline], indent=2))
    elif args.markdown:
        print(markdown(pipeline))
    else:
        table = Table("priority", "stage", "system", "runs", "must follow", box=None)
        for step in pipeline:
            reasons = "\n".join(f"{name}: {reason}" for name, reason in must_follow(step, pipeline).items())
            table.add_row(str(step.priority), step.stage, step.system.__name__, when(step), reasons)
        TableConsole(markup=False, highlight=False).print(table)
    return 0
