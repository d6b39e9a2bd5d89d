"""Class lists as teachers have them."""

import pytest

from game.classes.lists import MOST_KB, MOST_PUPILS, ListError, read_list

NAMES = (("Zoë", "Becker"), ("Ben", "de Wit"))


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Becker\nBen de Wit",
        "\ufeff  zoe\u0308 becker \r\n\r\nBen\u00a0 de Wit\r\n",
        "Zoë Becker\rBen de Wit\r",
        "1. Zoë Becker\n2) Ben de Wit\n",
        "Our owls\n1\tZoë Becker\n2\tBen de Wit\n",
        "Class 2b\n- Zoë Becker\n- Ben de Wit\nTotal: 2\n",
        "Zoë Becker\nPage 1 of 2\nBen de Wit\nPágina 2 de 2\n",
        "Zoë Becker,\nBen de Wit,\nZoë Becker,\n",
        "Red table:\nZoë Becker\n\nBlue table:\nBen de Wit\n",
        "Name\nZoë Becker\nBen de Wit\n",
        "Name\nBecker, Zoë\nde Wit, Ben\n",
        "Name, Vorname\tGeb.\nBecker, Zoë\t1.2.2019\nde Wit, Ben\t3.4.2019\n",
        'No.,Student name\n1,"Becker, Zoë"\n2,"de Wit, Ben"\n',
        "First name,Last name\nZoë,Becker\nBen,de Wit\n",
        "SURNAME\t first_name \tParent name\nBECKER\tZOË\tAl\nde Wit\tBen\tJo\n",
        "Name,First name\nZoë Becker,Zoë\nBen de Wit,Ben\n",
        "sep=;\nKlasse 2b, Raum 4;;\n;;\nNr.;Name;Vorname\n1;Becker;Zoë\n2;de Wit;Ben\n;;\n",
        "Élèves\nNom de l’élève;Prénom\nBecker;Zoë\nde Wit;Ben\n",
        "Pupils;Class 2b\nName;Born\nZoë Becker;2019\nName;Born\nBen de Wit;2019\n",
        "\u200b Zoë Becker\n☐ Ben de Wit ★\n",
        "Nombre;Apellidos\nZoë;Becker\nBen;de Wit\n",
        "Apellidos y nombre\nBecker Zoë\nde Wit Ben\n",
        "Achternaam;Voornamen;Roepnaam\nBecker;Zoë Anna;Zoë\nde Wit;Benjamin;Ben\n",
    ],
)
def test_each_way_of_writing_a_list_gives_the_same_names(text):
    assert read_list(text.encode()).names == NAMES


def test_a_last_name_in_capitals_may_come_first():
    names = read_list(b"LE GALL Marie\nPaul DUPONT\nMia B.").names
    assert names == (("Marie", "Le Gall"), ("Paul", "Dupont"), ("Mia", "B."))


def test_the_title_is_kept_and_a_first_pupil_is_not_taken_for_one():
    assert (
        read_list(b"sep=;\nSchule am See;\nKlasse 2b;\nVorname;Name\nMia;Ott").title == "Klasse 2b"
    )
    assert read_list(b"Klaas\n\nMia\nMia") == ("", (("Klaas", ""), ("Mia", ""), ("Mia", "")))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Zoë".encode("cp1252"), "CSV UTF-8"),
        ("Mia".encode("utf-16"), "CSV UTF-8"),
        ("Mia".encode("utf-16-le"), "CSV UTF-8"),
        (b" \n;;\n", "no names"),
        (b"First name;Last name\n", "no names"),
        (b"Thomas,Martin\nLeon,Paul", "Line 1 has several columns"),
        (b"Mia,Ott,Student\nBen,Ax,Student", "Line 1 has several columns"),
        (b"Name;Name\nThomas;Martin", "“Name” and “Name”"),
        (b"Vorname;Name\nMia;Ott\n;Becker", "Line 3 has no first name"),
        (b"Surname;Born\nOtt;2019", "Line 2 has no first name"),
        (b'Mia\n"Ben\nLea\nTom', "Line 2 has a stray"),
        (b"Mia\n" * (MOST_PUPILS + 1), "up to 60 names"),
        (b"a" * (MOST_KB * 1000 + 1), "100 kB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_read_for_sure_is_refused_with_its_cause(content, cause):
    with pytest.raises(ListError, match=cause):
        read_list(content)
