"""Print what pip must install: the plugin's libraries and the named packages, where missing."""

import sys

from prospectivity.provider.libraries import requirements

if __name__ == "__main__":
    print(*requirements(sys.argv[1:]))
