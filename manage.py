#!/usr/bin/env python
from config.local.cli import main

if __name__ == "__main__":
    main()
