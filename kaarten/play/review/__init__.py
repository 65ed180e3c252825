"""Going over a deal afterwards: what each move cost, and what was luck."""
