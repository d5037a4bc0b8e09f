from accounts.models import User

CROWD = 3


def fewest_people() -> int:
    """How many people must share a wording before a curator may read it."""
    return 1 if User.objects.all()[:2].count() == 1 else CROWD
