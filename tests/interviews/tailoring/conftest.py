import json

import pytest

from interviews.cvs.library import add_pasted_cv

RESUME = {
    "basics": {"name": "Begoña Peña", "email": "bego@example.com", "phone": "+34 600 000 000"},
    "work": [
        {
            "name": "Orbe",
            "position": "Office assistant",
            "startDate": "2021-03",
            "highlights": [
                "Answered the phone for the whole of the building",
                "Built the weekly stock report in Excel",
                "Helped to migrate the ERP",
            ],
        },
        {
            "name": "Almendro",
            "position": "Sales assistant",
            "startDate": "2018",
            "endDate": "2021",
            "highlights": ["Coordinated four volunteers at the summer fair"],
        },
        {
            "name": "Brisa",
            "position": "Trainee",
            "startDate": "2017",
            "endDate": "2018",
            "highlights": ["Filed the post"],
        },
    ],
    "skills": [{"name": "Photoshop"}, {"name": "Stock control"}, {"name": "Excel"}],
    "languages": [
        {"language": "Spanish", "fluency": "Native"},
        {"language": "French", "fluency": "A2"},
    ],
}


@pytest.fixture
def cv(owner):
    return add_pasted_cv(owner, json.dumps(RESUME))
