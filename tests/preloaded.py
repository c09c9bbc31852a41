"""What the fork server imports."""

from importlib import import_module

from scrapy.settings import default_settings

_COMPONENTS = ("DOWNLOADER_MIDDLEWARES_BASE", "SPIDER_MIDDLEWARES_BASE", "EXTENSIONS_BASE")
_MODULES = """
    alembic.command deepec.addon deepec.cli.app deepec.ontology.osml deepec.generation.generate deepec.runner.process
    deepec.schedule.launch psycopg pymysql pytest scrapy.cmdline sqlalchemy.dialects.mysql
    sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite tests.forking
""".split()

for name in (*_MODULES, *(path.rpartition(".")[0] for each in _COMPONENTS for path in getattr(default_settings, each))):
    import_module(name)
