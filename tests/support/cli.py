"""The command line as a process."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "clinsim"]


def clinsim(*arguments, status=0, env=None, stdin=None):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
        input=stdin or "",
        timeout=600,
    )
    assert done.returncode == status, done.stderr
    return done


def json_of(*arguments, **settings):
    return json.loads(clinsim(*arguments, "--json", **settings).stdout)


def refused(*arguments, status=2, **settings):
    """The one line that a refused command prints."""
    done = clinsim(*arguments, status=status, **settings)
    assert done.stdout == "" and len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr
