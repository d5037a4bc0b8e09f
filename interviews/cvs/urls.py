from django.urls import path

from interviews.cvs.views import editor, library

urlpatterns = [
    path("", library.my_cv, name="my_cv"),
    path("new/", library.start_cv, name="start_cv"),
    path("<int:cv_id>/use/", library.use_cv, name="use_cv"),
    path("<int:cv_id>/rename/", library.rename_cv, name="rename_cv"),
    path("<int:cv_id>/copy/", library.copy_cv, name="copy_cv"),
    path("<int:cv_id>/export/", library.export_cv, name="export_cv"),
    path("<int:cv_id>/delete/", library.delete_cv, name="delete_cv"),
    path("<int:cv_id>/edit/", editor.edit_part, name="edit_cv"),
    path("<int:cv_id>/arrange/", editor.arrange_entry, name="arrange_cv"),
    path("<int:cv_id>/place/", editor.place_lines, name="place_cv_lines"),
    path("<int:cv_id>/undo/", editor.undo, name="undo_cv"),
]
