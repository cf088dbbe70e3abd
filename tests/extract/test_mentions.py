import functools

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.extract.claims import extract_claims
from pipeline.extract.names import find_mentions
from pipeline.extract.names.candidates import find_words
from pipeline.extract.names.lexicon import lexicon_of
from pipeline.extract.names.unlisted import judge
from pipeline.extract.names.unlisted_rules import PARALLEL, RULES
from pipeline.vocabulary import load_vocabulary
from tests.extract.examples import as_papers, example_test, rows_by_text


def mentions_of(papers):
    return find_mentions(papers, load_vocabulary())


def judged_words(papers):
    return judge(*find_words(papers, lexicon_of(load_vocabulary())), papers).rename({"paper": "doc"})


test_unlisted_name_rules = example_test([*RULES, PARALLEL], "verdict_rule", judged_words)

AIME_2024 = ["AIME24", "AIME 24", "AIME-24", "AIME'24", "AIME '24", "AIME2024", "AIME 2024", "AIME-2024"]
BENCHMARKS = {f"We use {spelling}.": ["AIME 2024"] for spelling in AIME_2024} | {
    "We use AIME, AIME26 and ImageNet-32.": ["AIME", "AIME 2026", "imagenet32"],
    "We use AIME 2024 and 2025, and CIFAR-10/100.": ["AIME 2024", "AIME 2025", "CIFAR-10", "CIFAR-100"],
    "We use CIFAR-10 and 200 other sets, and AIME24 and 12 more.": ["CIFAR-10", "AIME 2024"],
    "Math is hard, math tests are long, and MATH is harder than Math500.": ["MATH", "MATH-500"],
    "We use MS COCO, MSCOCO and COCO2017.": ["COCO", "COCO", "COCO 2017"],
    "We use Natural Questions, as natural questions arise.": ["Natural Questions"],
    "We use Split CIFAR-10, τ-bench and V*.": ["splitcifar10", "τ-bench", "V*"],
    "Naïve — ImageNet-trained nets fail the Kitti dataset.": ["ImageNet", "KITTI"],
    "We release Reef-Bench. ReefBench is hard.": ["reefbench", "reefbench"],
    "We present Coral, a dataset of reefs. Models trained with Coral are good.": ["coral", "coral"],
    "We use the Deep Reef Survey (DRS) dataset.": ["drs"],
    "We use M^3Reef-Bench, Reef_Bench+ and reef-bench.": ["m^3reefbench", "reefbench+", "reefbench"],
    "We use Multimodal Reward Bench and WMT14 English-German.": ["multimodalrewardbench", "WMT 2014"],
    "We use the Coral-ext dataset, the COCO-based dataset and the Ta'izz dataset.": ["coralext", "COCO", "taizz"],
    "We use o3-bench and the ogbl-reef benchmark in a cross-benchmark study.": ["o3bench", "ogblreef"],
    "We propose RULER, a decoding method. RULER is fast.": [],
    "Spider robots climb. See https://example.org/ReefBench/COCO for more.": [],
}
METRICS = {
    "Our attack has an ASR of 90%.": ["attack success rate"],
    "ASR systems have a low WER.": ["word error rate"],
    "We report Pass@32, recall@10, R@1 and nDCG@10.": ["pass@32", "Recall@10", "Recall@1", "NDCG@10"],
    "We report the Mean Squared Error, success rates and mAP, not a MAP estimate.": ["MSE", "success rate", "mAP"],
    "We keep a memory bank in low precision at inference time.": [],
    "It has 91% precision and cuts inference time.": ["precision", "inference time"],
}
MODELS = {
    "We tune Qwen3-8B.": [("Qwen-3-8B", 8e9)],
    "We tune Llama 3 70B and LLaMA3-70b.": [("Llama-3-70B", 7e10)] * 2,
    "We tune Mixtral-8x7B and Qwen3-30B-A3B.": [("Mixtral-8x7B", 5.6e10), ("Qwen-3-30B-A3B", 3e10)],
    "We tune Pythia-410M and Marlin-1.5B.": [("Pythia-410M", 4.1e8), ("Marlin-1.5B", 1.5e9)],
    "We ask GPT-4o mini and Claude 3.5 Sonnet.": [("GPT-4o-Mini", None), ("Claude-3.5-Sonnet", None)],
    "A CLIP-based ResNet50 beats BERT 3.5% of the time.": [("CLIP", None), ("ResNet-50", None), ("BERT", None)],
    "We use Reef-4M, ImageNet-1K, LAION-5B, GPTQ and a 7B model.": [],
}


@functools.cache
def found():
    return rows_by_text([*BENCHMARKS, *METRICS, *MODELS], mentions_of)


@pytest.mark.parametrize(("text", "names"), BENCHMARKS.items())
def test_benchmarks_get_canonical_names(text, names):
    assert [row["name"] for row in found()[text] if row["kind"] == "benchmark"] == names


@pytest.mark.parametrize(("text", "names"), METRICS.items())
def test_metrics_get_canonical_names(text, names):
    assert [row["name"] for row in found()[text] if row["kind"] == "metric"] == names


@pytest.mark.parametrize(("text", "models"), MODELS.items())
def test_models_get_canonical_names_and_sizes(text, models):
    assert [(row["name"], row["parameters"]) for row in found()[text] if row["kind"] == "model"] == models


def test_every_built_in_spelling_is_found_under_its_name():
    terms = [term for term in load_vocabulary().terms if term.kind != "metric"]
    texts = [f"For {' '.join(term.context)} we use ⟦{term.spelling}⟧ here." for term in terms]
    rows = rows_by_text(texts, mentions_of)
    names = [[row["name"] for row in rows[text]] for text in texts]
    assert [term.spelling for term, name in zip(terms, names, strict=True) if name != [term.name]] == []


def test_a_users_names_are_text_and_not_patterns(tmp_path):
    (tmp_path / "benchmarks.csv").write_text("name,aliases\nC++ (hard),a.c|[x|Écume\n", encoding="utf-8")
    (tmp_path / "models.csv").write_text("name\nMarlin\n")
    papers = as_papers(["We use C++ (hard), abc, a.c, [x and Écume with Marlin 2 350M."])
    mentions = find_mentions(papers, load_vocabulary(tmp_path))
    assert mentions["text"].to_list() == ["C++ (hard)", "a.c", "[x", "Écume", "Marlin 2 350M"]
    assert mentions["name"].to_list() == ["C++ (hard)"] * 4 + ["Marlin-2-350M"]


PIECES = [
    "on ",
    "the ",
    "AIME",
    " 2024",
    "/25",
    "Coral",
    " dataset",
    "GSM8K",
    " and ",
    ", ",
    ". ",
    " (",
    ")",
    " ",
    "-7B",
]
PIECES += ["Llama 3", "71.2%", " accuracy ", "é", "𝛼", "\x1f", "Bench", "We ", "@", "V*"]


@settings(max_examples=8)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), min_size=20, max_size=40))
def test_spans_slice_back_and_no_abstract_sways_another(texts):
    papers = as_papers(texts)
    mentions = mentions_of(papers)
    assert all(texts[doc][start:end] == text for doc, start, end, _, _, text, _ in mentions.rows())
    assert mentions.filter(pl.col("span_start") < pl.col("span_end").shift().over("doc")).is_empty()
    assert mentions_of(papers.reverse()).equals(mentions)
    claims = extract_claims(papers, load_vocabulary(), mentions).drop_nulls("benchmark")
    assert set(claims.select("doc", "benchmark_id").rows()) <= set(mentions.select("doc", "name").rows())


@pytest.mark.parametrize("texts", [[], [""], ["It gains 5%."]])
def test_a_batch_with_no_names_keeps_its_columns(texts):
    assert mentions_of(as_papers(texts)).schema == mentions_of(as_papers(["We use MNIST."])).schema
