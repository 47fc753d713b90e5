"""What every mode shares."""
