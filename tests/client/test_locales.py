from scripts.extract_messages import CATALOGUE, extracted


def test_the_catalogue_holds_every_sentence_of_the_python_and_the_page():
    assert CATALOGUE.read_text("utf-8") == extracted().decode(), "run scripts/extract_messages.py"
