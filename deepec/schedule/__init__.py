"""Crawling the sites of a sites file, each when it is due, here or on Scrapyd nodes."""
