"""Scrapy commands that replace the built-in ones, through COMMANDS_MODULE."""
