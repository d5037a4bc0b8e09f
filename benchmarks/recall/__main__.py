"""Measure recall beside Mem0, in scratch copies of the prepared database that DATABASE_URL names.

    pip install --target ../mem0 mem0ai==2.2.1 psycopg-pool
    python -m benchmarks.recall --mem0 ../mem0 quality speed scale

Nothing else may be connected to that database, and `scale` needs a superuser and 4 GB of disk.
Only totals are printed, so the held-out queries stay unseen. `fit` rewrites recall's weights.
"""

import argparse
import os
import sys

import django

PARTS = ("quality", "speed", "scale", "fit")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", choices=PARTS, nargs="+")
    parser.add_argument("--mem0", help="the folder that Mem0 is installed in")
    arguments = parser.parse_args()
    if arguments.mem0:
        sys.path.append(arguments.mem0)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    # These import models, so they must wait for Django.
    from benchmarks.recall import quality, speed
    from benchmarks.recall.databases import scratch_copy

    reports = (quality.report, speed.report, speed.report_scale, quality.report_fit)
    for part in arguments.parts:
        with scratch_copy():
            reports[PARTS.index(part)]()


if __name__ == "__main__":
    main()
