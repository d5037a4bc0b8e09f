from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.addresses import addresses_in
from accounts.invitations import invite
from accounts.mail import mail_invitations
from accounts.management.errors import as_command_errors


class Command(BaseCommand):
    help = "Print an address and its invitation link on each line, and mail them if the site can."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("emails", nargs="+", metavar="EMAIL")

    def handle(self, *, emails: list[str], **options: Any) -> None:
        with as_command_errors():
            addresses = addresses_in("\n".join(emails))
        issued = invite(addresses)
        members = sorted(set(addresses) - {invitation.email for invitation in issued})
        note = f"Already signed up: {', '.join(members)}."
        if not issued:
            raise CommandError(note if members else "Name at least one address.")
        for invitation in issued:
            self.stdout.write(f"{invitation.email}\t{invitation.link}")
        if members:
            self.stderr.write(note)
        if settings.EMAIL_HOST:
            self.stderr.write(f"Mailed {len(mail_invitations(issued))} of {len(issued)}.")
