"""The application layer, which Python, the command line and the server share."""
