"""The studio: server-rendered pages over the library that the commands use."""
