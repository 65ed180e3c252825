"""Measures Klondike's computer players and its solver: python -m benchmarks.klondike --help"""
