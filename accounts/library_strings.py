"""Messages of django-allauth and Django that the catalogue translates again.

Their own Spanish says "usted", and the rest of the product says "tú".
"""

from django.utils.translation import gettext_noop

gettext_noop("A user is already registered with this email address.")
gettext_noop("Please type your current password.")
gettext_noop("The email address and/or password you specified are not correct.")
gettext_noop("Too many failed login attempts. Try again later.")
gettext_noop("You must type the same password each time.")
gettext_noop("You have signed out.")
gettext_noop("Password successfully changed.")
gettext_noop("Your password is now changed.")
gettext_noop("You have confirmed %(email)s.")
gettext_noop("Enter a valid email address.")
gettext_noop("Email address")
gettext_noop("Confirmation email sent to %(email)s.")
gettext_noop("Password successfully set.")
gettext_noop("Incorrect password.")
gettext_noop("This email address is already associated with this account.")
