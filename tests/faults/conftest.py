import pytest

from tests.faults.gate import install_gate
from tests.faults.morning import a_morning
from tests.faults.stack import Stack

CREATE_ACCOUNTS = """
from accounts.tokens import issue_token
for number in range(60):
    user = User.objects.create_user(f"person{number}@example.com")
    print(user.email, issue_token(user, "faults"))
"""


@pytest.fixture(scope="package")
def stack(prepared, tmp_path_factory):
    with Stack(prepared.copy_to(tmp_path_factory.mktemp("faults"))) as stack:
        yield stack


@pytest.fixture(scope="package")
def accounts(stack):
    """Addresses and tokens that nobody has used yet."""
    printed = stack.run("shell", "--verbosity=0", f"--command={CREATE_ACCOUNTS}")
    return map(str.split, printed.splitlines())


@pytest.fixture(scope="package")
def undisturbed(stack, accounts):
    install_gate(stack)
    with a_morning(stack, accounts) as morning:
        with morning.mid_way():
            pass
        return morning.outcome()


@pytest.fixture
def morning(stack, accounts, undisturbed):
    with a_morning(stack, accounts) as morning:
        yield morning
        print(stack.logs())
