"""What may be written where: derived from the declarations, and turned into schemas and messages."""
