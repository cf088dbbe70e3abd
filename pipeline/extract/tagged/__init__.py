"""Rewrites a claim's sentence as tagged words, so that rules can speak of phrases without listing words.

    "It cuts the peak GPU memory by up to 40% on two tasks."
    " it C:cuts F:peak M:GPU~memory by ◆ on ◇ Y:tasks ."

`◆` is the claim, with the rest of its list, and `◇` any other. Function words stand bare, in lower case. Articles,
adverbs and hedges are left out.
"""
