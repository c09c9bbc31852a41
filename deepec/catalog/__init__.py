"""The relational database that crawls fill."""
