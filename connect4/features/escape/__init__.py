"""The losing side of a proof, for the person to play."""
