import pytest

from tests.network.table import Table


@pytest.fixture
def make_table(tmp_path):
    tables = []

    def make(*args, **options):
        tables.append(Table(tmp_path, *args, **options))
        return tables[-1]

    yield make
    for table in tables:
        table.close()
