"""The marked texts, and the recipe that makes the reader from them."""
