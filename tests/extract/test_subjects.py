from pipeline.extract.subjects import SUBJECT_RULES
from tests.extract.examples import example_test, rows_by_text

test_subject_rules = example_test(SUBJECT_RULES, "subject_rule")


def test_an_abstract_moves_from_the_world_to_other_models_to_its_own():
    abstract = (
        "Riddles make up 20% of quiz questions. We introduce RiddleBench, a benchmark of 900 riddles. "
        "Accuracy is 31% at best, while humans reach 95%. We then propose Sphinx, a search method. "
        "Sphinx reaches 58% accuracy, surpassing GPT-5 (31%) by 27 points."
    )
    subjects = [row["subject"] for row in rows_by_text([abstract])[abstract]]
    assert subjects == ["other", None, "other", "other", "own", "other", "own"]
