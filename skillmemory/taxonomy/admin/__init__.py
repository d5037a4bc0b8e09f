from django.contrib import admin

from skillmemory.taxonomy.admin.changes import ChangeAdmin
from skillmemory.taxonomy.admin.imports import ImportAdmin
from skillmemory.taxonomy.admin.occupations import OccupationAdmin
from skillmemory.taxonomy.admin.skills import SkillAdmin
from skillmemory.taxonomy.models import Change, Import, Occupation, Skill

admin.site.register(Change, ChangeAdmin)
admin.site.register(Import, ImportAdmin)
admin.site.register(Occupation, OccupationAdmin)
admin.site.register(Skill, SkillAdmin)
admin.site.enable_nav_sidebar = False
