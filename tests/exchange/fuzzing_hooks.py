"""For Schemathesis, as `docs/api.md` runs it: send nothing that the server would fetch."""

import schemathesis

JOBS = "title,description\nClerk,Requirements: Excel and SQL.\n"


@schemathesis.hook
def before_call(context, case, kwargs):
    if not isinstance(case.body, dict):
        return
    if case.path.endswith("/postings"):
        case.body.pop("url", None)
        # Text that is only a link would be fetched too.
        if isinstance(case.body.get("text"), str):
            case.body["text"] = f"Requirements: Docker and {case.body['text']}"
    elif case.path.endswith("/batches") and "file" in case.body:
        files = case.body["file"]
        case.body["file"] = [JOBS for _ in files] if isinstance(files, list) else JOBS
