from pipeline.evaluate import evaluate_labels
from pipeline.vocabulary import load_vocabulary


def test_the_first_19_abstracts_give_every_labelled_number_and_no_other(shared):
    evaluation = evaluate_labels(shared / "labels" / "first-19.jsonl", load_vocabulary())
    assert evaluation.abstracts == 19
    assert [each for each in evaluation.disagreements if each.fault in ("missed", "spurious")] == []
    assert evaluation.scores["value_f1"] == 1
