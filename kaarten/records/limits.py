"""How large a record from elsewhere may be. Real ones stay far below all of these."""

MOST_CHARACTERS = 1_000_000
DEEPEST_NESTING = 32
MOST_DEALS = 200
MOST_MOVES_IN_A_DEAL = 3_000

# A file that is opened in the window; `analyse` streams files of any size.
LARGEST_FILE = 20 * 2**20
MOST_RECORDS_IN_A_FILE = 1_000
