import functools

import polars as pl
import pytest

from pipeline.normalise import clean_text

LATEX = {
    r"90\% of runs": "90% of runs",
    r"$18.9\\%$ more": "18.9% more",
    r"10\,\% less": "10% less",
    r"a $30 %$ cut": "a 30 % cut",
    r"10$\times$ faster": "10× faster",
    r"$\textbf{4.59$\times$}$ faster": "4.59× faster",
    r"\textbf{$4.59\times$} faster": "4.59× faster",
    r"\$5.55\times\$ faster": "5.55× faster",
    r"$3\times$3 kernels": "3×3 kernels",
    r"$\sim$40--60%": "~40–60%",
    r"$\approx 7$, $1 \pm 2$, $a \leq b \geq c \to d$": "≈ 7, 1 ± 2, a ≤ b ≥ c → d",
    r"$\textbf{10}$% and {\bf 12}\% and \(14\%\)": "10% and 12% and 14%",
    r"$4{,}759$ or 1\,024\,000": "4,759 or 1,024,000",
    r"$10^{22}$, $10^{-3}$, 10$^4$, $n^{1/2}$, $x_{1}$": "10^22, 10^-3, 10^4, n^(1/2), x_1",
    r"$10^{2}3$": "10^2 3",
    r"the $5^{\text{th}}$ turn of $90^\circ$ or $45^{\circ}$": "the 5th turn of 90° or 45°",
    r"$\frac{a}{b}$, $\frac12$, $1\tfrac{1}{2}$": "a/b, 1/2, 1 1/2",
    r"$\frac{a+b}{2}$ and $\frac{1}{\sqrt{n+1}}$": "(a+b)/2 and 1/(√(n+1))",
    r"$\tilde{\mathcal{O}}\left(\sqrt{T}\log n\right)$": "O(√T log n)",
    r"where $0 < c < 1$ and $\alpha \in \{1,100\}$": "where 0 < c < 1 and α ∈ {1,100}",
    r"$5\,\mu m$, \SI{20}{\milli\second}, \num{300}": "5 μm, 20 ms, 300",
    r"a \emphsparse model with $\sqrtT$ regret": "a sparse model with √T regret",
    r"as in~\cite{a2020} and~\citep[p.~3]{b}, see Table~2": "as in and, see Table 2",
    r"\textcolor{red}{12} points\footnote{On 3 seeds.}": "12 points (On 3 seeds.)",
    r"Erd\H{o}s, Fr\'echet, G\"{o}del, {\c{c}}a": "Erdős, Fréchet, Gödel, ça",
    r"``quoted'' --- R\&D": '"quoted" — R&D',
    r"\ours{} is 5\x faster": "ours is 5 x faster",
    r"\range{1}{5}0 and 2\sep3": "range 1 5 0 and 2 sep 3",
    "runs at \textbf{78 FPS}, 3$\times$ more": "runs at 78 FPS, 3× more",
    "runs at extbf{78 FPS}, $3 imes$ more": "runs at 78 FPS, 3× more",
    r"One.\n\nTwo, with $\nu$ and $\nabla$.": "One. Two, with ν and ∇.",
    r"$\langle$a$\rangle$, 3$\times$faster, 5$\mu$m": "⟨a⟩, 3×faster, 5μm",
    r"D$^2$4 and \textbf{15}\textbf{10} and $\frac{1}{2}3$": "D^2 4 and 15 10 and 1/2 3",
    r"$\frac{d{\mathcal{A}}^2}{b^4}$, $n^\frac12$, $\sigma\_t\^2$": "(dA^2)/(b^4), n^(1/2), σ_t^2",
    r"One.\\Two": "One. Two",
    "A {Bayesian} {GAN}": "A Bayesian GAN",
}

MONEY = {
    r"costs \$40 and takes $n$ steps": "costs $40 and takes n steps",
    "a $2000 prize for $k$ teams": "a $2000 prize for k teams",
    "from $5 to $10, or $5-$10, or US$3/$4": "from $5 to $10, or $5-$10, or US$3/$4",
    "It costs $50. Others cost $900.": "It costs $50. Others cost $900.",
    "$3$ runs cost 20$ each": "3 runs cost 20$ each",
    "costs 20$ here and 35$ there": "costs 20$ here and 35$ there",
    r"from \$0.94\$ to \$0.98\$": "from 0.94 to 0.98",
    r"$\$12$ a day": "$12 a day",
}

MARKUP = {
    "**66.18%**, *very* __good__, _really_ `fast`": "66.18%, very good, really fast",
    "***all*** of **the *best* ones**": "all of the best ones",
    "about 10**6 steps": "about 10^6 steps",
    "<p>One <b>9</b>%.</p><p>Two<br/>three.</p>": "One 9%. Two three.",
    "10<sup>2</sup>, 10<sup>−3</sup>, CO<sub>2</sub>, CO<inf>2</inf>": "10^2, 10^−3, CO_2, CO_2",
    "<jats:title>Abstract</jats:title><jats:p>It <jats:italic>works</jats:italic>.</jats:p>": "It works.",
    "<jats:title>Aims</jats:title><jats:p>To mend.</jats:p>": "Aims: To mend.",
    "<mml:math><mml:msup><mml:mn>10</mml:mn><mml:mn>5</mml:mn></mml:msup></mml:math> runs": "10^5 runs",
    "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>": "1/2",
    "<table><tr><td>1</td><td>2</td></tr></table>": "1 2",
    "p &lt; 0.05 &amp;amp; 3&#215; &lt;i&gt;more&lt;/i&gt;": "p < 0.05 & 3× more",
    "5 /spl mu/m, 3/spl times/3, 10/sup 4/, 9/spl deg/": "5 μm, 3×3, 10^4, 9°",
}

CHARACTERS = {
    "itâ\x80\x99s 3Ã\x97 faster": "it's 3× faster",
    "classiﬁcation oﬀ V‑JEPA": "classification off V-JEPA",
    "10² and 10⁻³ and H₂O": "10^2 and 10^-3 and H_2O",
    "M²Net, 10²5": "M^2Net, 10^2 5",
    "1½ hours, ¾ done": "1 1/2 hours, 3/4 done",
    "９５％ and 𝟒𝟐": "95% and 42",
    "“a” ‘b’ ∼5 µs −3": "\"a\" 'b' ~5 μs −3",
    "12\u2009500 and 7\u00a0000\u202f000, 5\u00a0ms": "12,500 and 7,000,000, 5 ms",
    "zero\u200bwidth soft\u00adhyphen Brand™ 1\x002": "zerowidth softhyphen Brand 1 2",
    "up \x1b[32m5%\x1b[0m": "up 5%",
    "in(cid:173) ference, (cid:12)ne, (cid:99)": "inference, fine, \ufffd",
}

LAYOUT = {
    "  two\r\n\r\nlines\tand   gaps ": "two lines and gaps",
    "of- ten we general- ize": "often we generalize",
    "in- ference and learn-\ning": "inference and learning",
    "self- supervised, data- driven, non- Gaussian, 3- stage": "self-supervised, data-driven, non-Gaussian, 3-stage",
    "state- of- the- art, state-of-the-\nart": "state-of-the-art, state-of-the-art",
    "by 10- 20%": "by 10-20%",
    "It works.We show 5%.This holds.": "It works. We show 5%. This holds.",
    "It includes 43, 572 unique coins": "It includes 43,572 unique coins",
    "in phase 2, 120 patients with 10, 100 or 200 steps": "in phase 2, 120 patients with 10, 100 or 200 steps",
    "up by 29. 46%, to 15 .7% error": "up by 29.46%, to 15.7% error",
    "It grew by 2. 46% of users left.": "It grew by 2. 46% of users left.",
    "1 200 000 frames, 3,5% of them at 1,3,5% noise": "1,200,000 frames, 3.5% of them at 1,3,5% noise",
    "a range of +/-20 mN": "a range of ±20 mN",
    "7 000 runs of 59 746 images, 10, 000 in all": "7,000 runs of 59,746 images, 10,000 in all",
}

LINKS = {
    r"\url{https://example.org/~a/b\_c--d}.": "https://example.org/~a/b_c--d.",
    r"\href{https://example.org/x}{our \emph{code}}": "our code (https://example.org/x)",
    r"\href{https://example.org/x}{https://example.org/x}": "https://example.org/x",
    "[here](https://example.org/a_(b))": "here (https://example.org/a_(b))",
    "[https://example.org](https://example.org)": "https://example.org",
    '<a href="https://example.org/x">code</a> <https://example.org/y>': "code (https://example.org/x) https://example.org/y",
    "https:// example.org and https://example. org/a": "https://example.org and https://example.org/a",
    "https://github.com/example/ Sock- Sorter is ours": "https://github.com/example/Sock-Sorter is ours",
}

WRAPPING = {
    '"We mend socks."': "We mend socks.",
    '"We call it ""darning""."': 'We call it "darning".',
    '"We call it "darning" here."': 'We call it "darning" here.',
    'We mend socks."': "We mend socks.",
    "Abstract: We mend.": "We mend.",
    "Abstract:###We mend.": "We mend.",
    "**Abstract**—We mend.": "We mend.",
    "ABSTRACT Socks tear.": "Socks tear.",
    "Abstract We mend.": "We mend.",
    "We mend. © 2021 Example B.V. All rights reserved.": "We mend.",
    "We mend. (C) 2004 Example Press.": "We mend.",
    "We mend. Crown Copyright (C) 2008 Published by Example Inc.": "We mend.",
    "We mend. © The Author(s), under licence to Example 2024.": "We mend.",
    "We mend. (PsycInfo Database Record (c) 2020 APA, all rights reserved)": "We mend.",
    "© 2020 Example B.V. Socks are often torn.": "Socks are often torn.",
    "© 2019, Example Nature.In this paper we mend.": "In this paper we mend.",
    "© 2020 Example Ltd. A 40% cut follows. It is large and it lasts.": "A 40% cut follows. It is large and it lasts.",
    "© 2020 IEEE. 3D printing cuts cost by 40%. We show how.": "3D printing cuts cost by 40%. We show how.",
}

CLEANED = LATEX | MONEY | MARKUP | CHARACTERS | LAYOUT | LINKS | WRAPPING

UNTOUCHED = [
    "",
    "p<0.05 and n>30, the <think> token",
    "A* beats RRT* by 2*3*4",
    "snake_case_name and x_1 or y_2",
    "pre- and post-training, 2- to 3-bit",
    "~40% or 10~20%",
    "k in {1, 10, 100}",
    "in 2019 100 people, CIFAR-10 100 epochs, on 4 128 GB nodes, sizes 10, 100 and 200",
    "https://example.org/?a=1&copy=2 and https://example.org/a/_b_/c",
    "https://github.com/example/ for details",
    '"Fairness" is hard to "define"',
    "Abstract Meaning Representation is a graph.",
    "Abstractive summaries drift.",
    "We use (a) maps, (b) logs and (c) 2000 Flickr images.",
    "Copyright law is old. Copyright holders object.",
    "We ran Solver© 2019 on 40 tasks.",
    "¿Qué tal? Brânzei, 日本語",
]


@functools.cache
def cleaned():
    texts = [*CLEANED, *UNTOUCHED]
    return dict(zip(texts, clean_text(pl.Series(texts)), strict=True))


@pytest.mark.parametrize("raw", CLEANED)
def test_dirt_is_removed(raw):
    assert cleaned()[raw] == CLEANED[raw]


@pytest.mark.parametrize("text", UNTOUCHED)
def test_what_only_looks_like_dirt_stays(text):
    assert cleaned()[text] == text


def test_nulls_stay_null_and_the_input_is_not_changed():
    texts = pl.Series([None, r"5\%"])
    assert clean_text(texts).to_list() == [None, "5%"]
    assert texts.to_list() == [None, r"5\%"]
