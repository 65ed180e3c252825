"""Klondike on bit masks: the board, the exact solver, and the expert's judgement and play-outs."""
