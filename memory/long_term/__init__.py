"""What is remembered of a customer, and the statements that it comes from."""
