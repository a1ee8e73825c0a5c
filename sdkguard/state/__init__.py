"""What is remembered between calls, and under which identity."""
