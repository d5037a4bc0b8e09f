"""CVs, with the files that they came from."""

from django.utils.translation import gettext_lazy as _

from exchange.archive import shapes
from exchange.archive.kinds import Kind, Nesting, fields
from exchange.archive.values import Attachment, Ref, Value
from interviews.cvs.models import CV, Upload

ORIGINAL = Kind(
    "original",
    Upload,
    fields(file=Attachment(column="content", folder="cvs/originals", filename="cv__filename")),
    via="cv",
    nesting=Nesting.ONE,
)
CV_ROLE = Kind(
    "cv role",
    CV.roles.through,
    fields(role=Ref(to="role")),
    via="cv",
    nesting=Nesting.BARE,
)
OWN_CV = Kind(
    "cv",
    CV,
    fields(
        "name is_current is_sample created_at updated_at text",
        filename=Value(shapes.one_line),
        resume=Value(shapes.resume),
        earlier_resume=Value(shapes.resume),
    ),
    file="cvs/cvs",
    parts={"original": ORIGINAL, "roles": CV_ROLE},
    label=_("CVs"),
    same="text resume filename is_sample",
)
