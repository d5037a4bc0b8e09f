"""Any input gives a result that Postgres can store, or the reader's own refusal, within the caps.

`seeds` are changed by `mutations`, and given to the `readers` in a `cage`. The tests are a short,
repeatable run. `FUZZ_SECONDS` makes it a long one, and adds the `extremes`: see `conftest`.
"""
