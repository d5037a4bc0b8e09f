"""Messages of Django's admin that the catalogue translates again.

Their own Spanish says "usted", and takes every kind of row to be masculine.
"""

from django.utils.translation import gettext_noop, ngettext_lazy

gettext_noop("Select %s to change")
gettext_noop("Select %s to view")
gettext_noop("View %s")
gettext_noop("Select this object for an action - {}")
gettext_noop("Select all objects on this page for an action")
gettext_noop("Click here to select the objects across all pages")
gettext_noop("Select all %(total_count)s %(module_name)s")
gettext_noop("Remove from sorting")
gettext_noop("Toggle sorting")
gettext_noop("No action selected.")
gettext_noop(
    "Items must be selected in order to perform actions on them. No items have been changed."
)
gettext_noop("Delete selected %(verbose_name_plural)s")
gettext_noop("The {name} “{obj}” was added successfully.")
gettext_noop("The {name} “{obj}” was changed successfully.")
gettext_noop("The {name} “{obj}” was changed successfully. You may edit it again below.")
gettext_noop("The %(name)s “%(obj)s” was deleted successfully.")
gettext_noop("%(name)s with ID “%(key)s” doesn’t exist. Perhaps it was deleted?")
gettext_noop(
    'Are you sure you want to delete the %(object_name)s "%(escaped_object)s"? '
    "All of the following related items will be deleted:"
)
gettext_noop("Yes, I’m sure")
gettext_noop("No, take me back")
gettext_noop("Change history: %s")
gettext_noop(
    "This object doesn’t have a change history. It probably wasn’t added via this admin site."
)
gettext_noop("Select a valid choice. That choice is not one of the available choices.")
gettext_noop("Breadcrumbs")
ngettext_lazy("Please correct the error below.", "Please correct the errors below.")
gettext_noop("Your password was changed.")
