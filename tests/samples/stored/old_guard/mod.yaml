id: old_guard
name: The Old Guard
version: 1.0.0
