"""Games that are stored: saved to be played on, or recorded to be watched."""
