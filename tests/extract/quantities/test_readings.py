"""What each column comes to, on whole sentences."""

import pytest

from tests.extract.examples import rows_by_text


def read(value, unit=None, **others):
    return {"value": value, "value_high": None, "value_from": None, "unit": unit, **others}


NUMBERS = {
    "We label 4,759 clips.": [read(4759, text="4,759")],
    "We label 2.6k clips with a 1.3 B model.": [read(2600), read(1.3e9)],
    "We crawl 1.1 million pages and 5+ trillion tokens.": [read(1.1e6), read(5e12, bound="over")],
    "The map covers 1,000km and is 250,000x faster.": [read(1000, "km"), read(250000, "times")],
    "It takes 10^22 FLOPs, 2^18 points and 3×10^-4 error.": [read(1e22), read(2**18), read(0.0003)],
    "The step is 1e-3 and the effect holds (p < .05).": [read(0.001), read(0.05, bound="under")],
    "The correlation is −0.45.": [read(-0.45, kind="result")],
    "It scores 84.1 ± 0.3 with 43.5% ± 4.3% recall.": [
        read(84.1, uncertainty=0.3),
        read(43.5, "percent", uncertainty=4.3),
    ],
    "Dice is 95.12+-0.02.": [read(95.12, uncertainty=0.02, bound="exact")],
    "It holds 2.5 ± 0.1k clips.": [read(2500, uncertainty=100)],
    "It costs $1.5M, €30 or 9 USD.": [read(1.5e6, "USD"), read(30, "EUR"), read(9, "USD")],
    "We ask twenty-five raters and one hundred and twenty users.": [read(25), read(120)],
    "We mine two hundred thousand posts on a dozen sites.": [read(200000), read(12)],
    "We mine over half a million posts.": [read(500000, bound="over")],
    "It doubles recall and is an order of magnitude faster.": [read(2, "times"), read(1, "order_of_magnitude")],
    "It is tenfold cheaper.": [read(10, "times", direction="down")],
}
UNITS = {
    "It gains 3 pp, or 2.1 BLEU points.": [read(3, "point"), read(2.1, "point")],
    "It trains in 300 A100 GPU-hours and answers in 7μs.": [read(300, "h"), read(7, "us")],
    "It runs at 30 frames per second in 24GB.": [read(30, "fps"), read(24, "GB")],
    "Wind at 35 m/s moved 1.2 g cm−3 of ash at −4°C.": [read(35, "m/s"), read(1.2, "g cm−3"), read(-4, "°C")],
    "The force error is 12 meV/Å.": [read(12, "meV/Å")],
    "The gap is 20 [mm] wide.": [read(20, "mm")],
    "We cool it to 77 K and scan 40 K images.": [read(77, "K"), read(40000)],
    "We train on 8×H100.": [read(8, kind="count", text="8")],
}
PAIRS = {
    "It saves 26–45% of the memory.": [read(26, "percent", value_high=45, text="26–45%")],
    "It saves 10%-25% of the memory.": [read(10, "percent", value_high=25)],
    "It saves 0.5 to 35% of the energy.": [read(0.5, "percent", value_high=35)],
    "We train 1-3B models on 500-2K clips.": [read(1e9, value_high=3e9), read(500, value_high=2000)],
    "We count 2–5 × 10^4 cells.": [read(20000, value_high=50000)],
    "Perplexity ranges from 62.2 (8 steps) to 18.4.": [read(18.4, value_high=62.2), read(8, kind="setting")],
    "It shifts by between −2 and −7‰.": [read(2, "‰", value_high=7, kind="change")],
    "Error falls from 5.09 to 3.39.": [read(3.39, value_from=5.09, kind="move", direction="down")],
    "It lifts recall to 0.57 (from 0.53).": [read(0.57, value_from=0.53, direction="up")],
    "It gains up to 60% (from 31% to 91%).": [read(60, "percent"), read(91, "percent", value_from=31)],
    "Latency falls from 1.2 s to 300 ms.": [read(300, "ms", value_from=1200, direction="down")],
    "Training falls from 2 years to 6 months.": [read(6, "month", value_from=24, direction="down")],
    "Power falls from 2 W to 300 mW.": [read(300, "mW", value_from=2000, direction="down")],
    "Clips last 30 s-2 min.": [read(0.5, "min", value_high=2)],
    "Time falls from 90 minutes to 45.": [read(45, "min", value_from=90)],
    "It is between 1.4 and 3.5 times faster.": [read(1.4, "times", value_high=3.5)],
    "We test many sizes (from 7B-70B).": [read(7e9, value_high=70e9)],
    "We extend the window from 512 to 32K.": [read(32000, value_from=512, direction="up")],
    "It rises from only 0.5% to over 30%.": [read(30, "percent", value_from=0.5, bound="over")],
    "Recall drops from 90% at 2 hops to 40%.": [read(40, "percent", value_from=90), read(2)],
    "Recall rises from 60.1 to 70.3 and from 55.0 to 61.2.": [read(70.3, value_from=60.1), read(61.2, value_from=55)],
    "It lifts recall by 4% to 85.3%.": [read(4, "percent", kind="change"), read(85.3, "percent", kind="result")],
}
UNLIKE_ENDS = {
    "It cuts the cost from 500 steps to 2 seconds.": [read(500), read(2, "s")],
    "It shrinks from 7B to 300MB.": [read(7e9), read(300, "MB")],
    "It cuts the cost from $5 to 20 cents.": [read(5, "USD"), read(20)],
    "It lifts recall from 45% to 0.62.": [read(45, "percent"), read(0.62)],
    "It lifts recall from 0.45 to 62%.": [read(0.45), read(62, "percent")],
    "Training falls from 6 months to 3 days.": [read(6, "month"), read(3, "day")],
    "It gives speedups of 50%-2x.": [read(50, "percent", direction="up"), read(2, "times", direction="up")],
}
LISTS = {
    "It saves 30% for 7B and 40% for larger models.": [read(30, "percent"), read(7e9), read(40, "percent")],
    "It gains 4 points on one split, 3.9 on another and 6.8 on a third.": [read(n, "point") for n in (4, 3.9, 6.8)],
    "It cuts error by up to 1, 2 and 3%.": [read(n, "percent", bound="up_to", direction="down") for n in (1, 2, 3)],
    "We train 1, 3 and 7B models.": [read(1e9), read(3e9), read(7e9)],
    "It gains up to 9% on one split, 7% on another and 3% on average.": [
        read(9, "percent", bound="up_to", kind="change"),
        read(7, "percent", bound="up_to", kind="change"),
        read(3, "percent", bound="exact", kind="change"),
    ],
    "It scores 72.5% (+10.7%) on one split and 62.3% on another.": [
        read(72.5, "percent", kind="result"),
        read(10.7, "percent", kind="change", direction="up"),
        read(62.3, "percent", kind="result"),
    ],
    "It has a recall of 91%, 5% above the best.": [
        read(91, "percent", kind="result"),
        read(5, "percent", kind="change"),
    ],
    "It cuts cost by 9% and lifts recall by 2%.": [
        read(9, "percent", direction="down"),
        read(2, "percent", direction="up"),
    ],
    "It gains 3% on one split, as well as 2% on another.": [read(n, "percent", kind="change") for n in (3, 2)],
    "It gains 4% on Birds 3% on Fish.": [read(n, "percent", kind="change") for n in (4, 3)],
    "It wins 8 of 14 tasks.": [read(8, kind="result"), read(14, kind="count")],
}
NOTHING = dict.fromkeys(
    [
        "We tune GPT-4o, Qwen3-8B and Llama 3 70B on CIFAR-10 and 100, with pass@32, top-1 and F1 on an H100.",
        "We track 3D, 6-DoF poses in SE(3) for type 1 diabetes (Ito et al., 2021; [4, 12]).",
        "It is (1) fast and (2) small; see Table 3 and https://example.org/v2/404.",
        "For k > 1 we get O(1/T) regret, a (1+ε) bound and a 2-approximation.",
        "We report mAP@0.5:0.95 and test on the 300W and 20 Newsgroups datasets.",
        "A two-stage, zero-shot method meets three challenges with one model and thousands of clips.",
    ],
    (),
)
CASES = NUMBERS | UNITS | PAIRS | UNLIKE_ENDS | LISTS | NOTHING


@pytest.fixture(scope="module")
def rows():
    return rows_by_text(CASES)


@pytest.mark.parametrize("text", CASES)
def test_reading(text, rows):
    assert len(rows[text]) == len(CASES[text]), [row["text"] for row in rows[text]]
    for row, expected in zip(rows[text], CASES[text], strict=True):
        assert {column: row[column] for column in expected} == expected


def test_sentences_end_at_stops_but_not_at_abbreviations():
    sentences = ["Is naïve 3% enough?", "It gets 5% vs. 4% (e.g. On Birds).", "We label 12 scenes"]
    text = " ".join(sentences)
    found = [(row["sentence"], row["sentence_start"]) for row in rows_by_text([text])[text]]
    assert found == [(sentences[n], text.index(sentences[n])) for n in (0, 1, 1, 2)]
