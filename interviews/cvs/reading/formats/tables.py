def read_table(rows):
    return [line for row in rows for cell in row for line in cell]
