"""What only an export for Linux needs."""
