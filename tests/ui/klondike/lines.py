"""For two deals, moves after which foundation moves alone clear the board."""

from kaarten.games.klondike.moves import parse_move

_LINES = {
    6: """TD>2 draw 2H>3 draw 7C>4 draw draw 9C>2 8D>2 draw draw AC>F 2C>F draw KD>1 QS>1 5H>4 draw draw draw
    draw AS>F 2S>F draw draw draw draw 9D>7 draw draw 4D>6 3C>6 draw 6D>2 5C>2 draw 8C>7 draw 7D>7 6S>7 7S>4
    draw draw 4C>7 draw 6H>4 5S>4 JS>5 AH>F 2H>F TC>6 AD>F 3C>F JH>1 3H>F 3S>F JD>7 TS>1 draw KS>6 QH>6 QC>5
    KH>7 9H>1 4H>F QD>5 JC>5 TH>6 4C>F 4D>4 5C>F 6C>F 3D>3 5H>F 5D>7 5S>5""",
    30: """5D>1 6D>7 draw draw 4S>1 3D>1 draw TS>2 9H>2 3S>5 draw draw draw draw draw 8D>4 7C>4 5S>4 JS>7 QH>3
    8C>2 AS>F draw 8H>7 draw AH>F draw 2S>F draw draw TH>3 9S>3 2C>1 2D>5 KH>4 draw draw draw 7H>2 6S>2 draw
    KS>1 QD>1 draw QS>4 draw draw AD>F 2D>F 3S>F 2C>6 3D>F 4S>F 4D>F 5D>F 5H>2 draw 5S>F 6D>F 7D>F draw 7C>7
    8D>F 9D>F TD>F draw 6H>7 5S>7 4S>2 3H>2 JH>4 4H>7 3H>5 4S>F TC>4 draw JC>1 TD>1 9C>1 AC>F 2C>F 9D>4 8S>4
    2H>F 3H>F 4H>F 5S>F 8D>3 7S>3 KD>6 7D>4 6C>4 5H>4 6S>F 7S>F 6C>2 7D>F 8S>F 8D>F 9S>F 9D>F 9H>4 TS>F 9C>3
    TD>F JD>F QC>6""",
}
LINES = {number: [parse_move(text) for text in line.split()] for number, line in _LINES.items()}
