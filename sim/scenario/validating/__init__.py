"""What a scenario may hold, and the faults of one that holds something else."""
