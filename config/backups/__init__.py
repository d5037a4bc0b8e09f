"""A whole installation as one file, and back. `package` describes the format.

Rows travel by COPY, and the migrations build their tables. pg_dump would tie a backup to versions
of Postgres: it cannot read a newer server, and an older one rejects what it writes.
"""
