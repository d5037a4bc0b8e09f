"""Run every check that can be run, in an order in which each may rely on those before."""

import os
from contextlib import ExitStack, closing, suppress

from django.db import connection

from config import home, schema
from config.doctor import database, files, model, services, variables
from config.doctor.report import Report
from config.doctor.servers import Patient
from config.local import instance
from config.local.outside import OutsidePostgres, OutsideRedis
from config.local.postgres import PrivatePostgres
from config.local.valkey import PrivateRedis


def doctor() -> int:
    """Print the report, and return the exit status."""
    with ExitStack() as stack:
        report = _Examination(stack).run()
    print(f"\n{report.summary()}")
    return 1 if report.problems else 0


class _Examination:
    def __init__(self, stack: ExitStack) -> None:
        self.stack, self.report = stack, Report()
        self.is_up = self.is_new = self.has_tables = False
        with suppress(OSError):
            self.is_up = bool(instance.running_addresses(home.data_folder()))
            instance.adopt_addresses(home.data_folder())
        self.has_key = bool(os.environ.get("SECRET_KEY") or files.stored_key())
        self.postgres = Patient("DATABASE_URL", OutsidePostgres, PrivatePostgres)
        self.redis = Patient("REDIS_URL", OutsideRedis, PrivateRedis)

    def run(self) -> Report:
        self._before_django()
        if not self.report.add("Settings", variables.load_product()):
            return self.report
        self.report.add("Settings", variables.limits())
        self.stack.enter_context(closing(connection))
        self._database()
        self.report.add("Embedding model", model.embedding_model(is_new=self.is_new))
        is_running = self._site()
        if self.has_tables:
            self._contents(is_running)
        self.report.add("Security", variables.security())
        self.report.add("Mail", services.mail_server())
        self.report.add("Language model", services.language_model())
        return self.report

    def _before_django(self) -> None:
        has_folder = self.report.add("Data folder", files.data_folder())
        self.report.add("Disk", files.disk_space())
        self.report.add("Secret key", files.secret_key())
        if not self.has_key:
            # Loading the settings would otherwise fail, or store a new key.
            os.environ["SECRET_KEY"] = home.new_secret_key()
        faults = variables.set_aside_bad_variables()
        self.report.add("Settings", variables.variables(faults))
        can_enter = has_folder or os.access(f"{home.data_folder()}/", os.R_OK | os.W_OK)
        for topic, server in (("Postgres", self.postgres), ("Redis", self.redis)):
            if server.variable not in faults and (can_enter or not server.is_private):
                self.report.add(topic, server.reach(self.stack))

    def _database(self) -> None:
        self.is_new = self.postgres.is_new
        if self.postgres.answers:
            self.report.add("Database", database.fitness())
            if self.report.add("Migrations", database.migrations()):
                self.has_tables = bool(schema.applied())
                self.is_new = not self.has_tables

    def _site(self) -> bool:
        """Return whether it is running, or is meant to be."""
        from config.doctor import site

        sees_workers = self.redis.answers and self.has_key
        web = site.Site(should_run=self.is_up or (sees_workers and site.has_any_worker()))
        # Only `up` serves from the private servers, and it leaves its address.
        is_outside = not (self.postgres.is_private or self.redis.is_private)
        may_run = self.is_up or (is_outside and bool(os.environ.get("SITE_URL")))
        self.report.add("Site", web.web_server(may_run=may_run))
        if web.should_run and sees_workers:
            self.report.add("Workers", site.workers())
            self.report.add("Scheduler", site.scheduler())
        return web.should_run

    def _contents(self, is_running: bool) -> None:
        from config.doctor import contents

        if self.report.add("Taxonomy", contents.taxonomy()):
            self.report.add("Vectors", contents.vectors())
        self.report.add("Background work", contents.work(is_running=is_running))
        self.report.add("Admins", contents.admins())
