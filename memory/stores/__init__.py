"""Where records are kept: SQLite, Cosmos DB, or in memory. All keep one contract."""
