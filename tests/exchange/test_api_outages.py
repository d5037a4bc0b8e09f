import pydantic
import pytest
from django.db import connection
from ninja import Schema

from exchange.api_errors import reply_to


class Late(Schema):
    value: int

    @staticmethod
    def resolve_value(statement):
        with connection.cursor() as cursor:
            cursor.execute(statement)


@pytest.mark.parametrize(
    ("statement", "status"),
    [("SELECT pg_terminate_backend(pg_backend_pid())", 503), ("SELECT 1 / 0", 500)],
)
def test_losing_the_database_while_a_reply_is_written_is_an_outage(
    committed_db, rf, statement, status
):
    with pytest.raises(pydantic.ValidationError) as raised:
        Late.from_orm(statement)
    connection.close()

    assert reply_to(rf.get("/"), raised.value).status_code == status
