"""A round robin: everyone plays the ladder, which gives the scale, and then everyone else."""
