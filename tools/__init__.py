"""Scripts that make the art and the sounds in resources/."""
