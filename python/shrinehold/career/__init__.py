"""What a player keeps from run to run: the history, its records, the ladder, milestones and the daily run."""
