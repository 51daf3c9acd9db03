import sys

from clinsim.cli import main

sys.exit(main())
