"""What happens on the road by day."""
