"""LaTeX commands that stand for a character or a few words."""


def _pairs(table: str) -> dict[str, str]:
    words = table.split()
    return dict(zip(words[::2], words[1::2], strict=True))


_GREEK = _pairs("""
    alpha α  beta β  gamma γ  delta δ  epsilon ε  varepsilon ε  eps ε  zeta ζ  eta η  theta θ  vartheta θ  iota ι
    kappa κ  lambda λ  mu μ  upmu μ  textmu μ  nu ν  xi ξ  pi π  rho ρ  varrho ρ  sigma σ  tau τ  upsilon υ  phi φ
    varphi φ  chi χ  psi ψ  omega ω  Gamma Γ  Delta Δ  Theta Θ  Lambda Λ  Xi Ξ  Pi Π  Sigma Σ  Phi Φ  Psi Ψ  Omega Ω
""")

_MATHS = _pairs("""
    times ×  texttimes ×  cdot ·  div ÷  pm ±  textpm ±  mp ∓  sim ~  thicksim ~  textasciitilde ~  texttildelow ~
    approx ≈  thickapprox ≈  simeq ≈  cong ≅  asymp ≍  equiv ≡  propto ∝  ne ≠  neq ≠  triangleq ≜  doteq ≐
    le ≤  leq ≤  leqslant ≤  ge ≥  geq ≥  geqslant ≥  lesssim ≲  gtrsim ≳  ll ≪  gg ≫  lt <  gt >  textless <
    textgreater >  prec ≺  succ ≻  preceq ⪯  succeq ⪰  to →  rightarrow →  longrightarrow →  textrightarrow →
    xrightarrow →  Rightarrow ⇒  implies ⇒  mapsto ↦  leftarrow ←  gets ←  leftrightarrow ↔  iff ⇔  uparrow ↑
    downarrow ↓  in ∈  notin ∉  subset ⊂  subseteq ⊆  supset ⊃  supseteq ⊇  cup ∪  cap ∩  setminus ∖  emptyset ∅
    forall ∀  exists ∃  neg ¬  wedge ∧  land ∧  vee ∨  lor ∨  infty ∞  partial ∂  nabla ∇  sum ∑  prod ∏  int ∫
    sqrt √  ell ℓ  hbar ħ  top ⊤  perp ⊥  circ ∘  otimes ⊗  oplus ⊕  odot ⊙  star ⋆  ast ∗  dagger †  bullet •
    prime '  langle ⟨  rangle ⟩  lceil ⌈  rceil ⌉  lfloor ⌊  rfloor ⌋  mid |  vert |  lvert |  rvert |  Vert ‖
    lVert ‖  rVert ‖  colon :  ldots ...  dots ...  cdots ...  dotsc ...  textellipsis ...
""")

_TEXT = _pairs("""
    textemdash —  textendash –  textminus −  textquotesingle '  textquoteright '  textquoteleft '  textquotedblleft "
    textquotedblright "  degree °  textdegree °  celsius °C  percent %  textpercent %  textperthousand ‰  euro €
    texteuro €  pounds £  textsterling £  AA Å  aa å  ae æ  o ø  ss ß  l ł  L Ł  i i  copyright ©  textcopyright ©
    textsuperscript ^  textsubscript _  textdollar $
    textbackslash ∖  backslash ∖  ie i.e.  eg e.g.  etc etc.  vs vs.  wrt w.r.t.  iid i.i.d.  sota state-of-the-art
""")

# siunitx: \SI{5}{\milli\second}
_UNITS = _pairs("""
    nano n  micro μ  milli m  centi c  kilo k  mega M  giga G  tera T  meter m  metre m  second s  minute min  hour h
    gram g  hertz Hz  watt W  volt V  joule J  newton N  kelvin K  byte B  decibel dB  per /  squared ^2  cubed ^3
""")

SYMBOLS = _GREEK | _MATHS | _TEXT | _UNITS | {"etal": "et al."}

# Each accent, as the combining mark that follows its letter.
ACCENTS = _pairs(
    """' \u0301  ` \u0300  " \u0308  ^ \u0302  ~ \u0303  = \u0304  c \u0327  v \u030c  H \u030b  u \u0306"""
)

SYNONYMS = _pairs("tfrac frac  dfrac frac  nicefrac frac  sfrac frac  hyperlink href  qty SI")

# Commands that only change how their argument looks.
STYLES = """
    emph textbf textit texttt textsc textrm textsf textsl textup textnormal text underline uline ul hl mbox hbox
    mathbf mathrm mathit mathsf mathtt mathcal mathbb mathscr mathfrak mathds boldsymbol bm pmb bold operatorname
    mathop mathbin mathrel mathord ensuremath smash boxed widetilde tilde Tilde widehat hat overline bar vec dot
    num numprint si unit
"""

# Commands that print nothing.
SWITCHES = """
    em it bf rm sf tt sc sl cal itshape bfseries scshape ttfamily boldmath tiny scriptsize footnotesize small
    normalsize large Large displaystyle textstyle scriptstyle limits nolimits left right middle big Big bigg Bigg
    bigl bigr Bigl Bigr noindent xspace protect relax allowbreak texttrademark textregistered
"""

SPACES = "quad qquad enspace space newline linebreak par item smallskip medskip bigskip hfill"

# Commands whose argument is no part of the prose.
ASIDES = "cite citep citet citealp citeauthor ref eqref cref Cref autoref label vspace hspace color begin end keywords"
