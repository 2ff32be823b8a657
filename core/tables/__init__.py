"""Tables as laboratories and spreadsheets save them.

1. A file becomes `rows` of `cells`: see `text_files`, `spreadsheets` and `exchange`.
2. Its `header` and `sections` make those a `table` of named columns.
3. A column is read as `numbers`, by their `spellings` and `units`.
4. A pair of columns (`axes`) is read as `positions`: `angles`, or metres in `zones`.
"""
