"""What only an export for Windows needs. It is made on Linux, from parts that are fetched or cross-compiled."""
