"""Hot loops, compiled by Cython where there is a compiler: integers in, integers out."""
