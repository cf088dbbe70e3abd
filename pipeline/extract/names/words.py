"""Word lists that the rules for names share."""

from pipeline.extract.patterns import EDGE, either, one_of


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


COLLECTION = one_of(
    "[Bb]enchmark [Dd]ata[-_]?set [Cc]orpus corpora [Dd]atabase suite test-?bed [Ll]eaderboard treebank "
    "(?:test|validation|val|dev|development|evaluation)_(?:set|split) shared_task"
)
NUMBER_WORD = one_of("[0-9]+ two three four five six seven eight nine ten")
_HYPHENATED = "[a-z]+(?:-[a-z]+)+"
_ADJECTIVE = either(
    _HYPHENATED,
    "[a-z]{3,}(?:al|ic|ive|ar|ous|est|ent|ult|ary)",
    "[a-z]+ly [a-z]+",  # widely used
    one_of(
        "challenging demanding existing standard public new large real hard harder full entire proposed complex "
        "unseen noisy indoor outdoor more most"
    ),
)
ADJECTIVES = f"(?:{_ADJECTIVE}(?:,| and)? )*"

_ASIDE = r"(?: ?\([^()]*\)| ?\[[^\]]*\]| [0-9]+[Kk]?| (?:test|validation|val|dev)(?: set)?| dataset| benchmark)?"
_DESCRIBED = f"(?:(?:the|our) {ADJECTIVES}(?:(?:dataset|benchmark) )?|{_HYPHENATED} )?"
AND = _ASIDE + f"(?:,? (?:and|or|&|as well as) {_DESCRIBED}| ?/ ?)"
COMMA = _ASIDE + ", (?:the )?"

SYSTEM = one_of(
    "framework method approach model algorithm architecture system technique paradigm network module pipeline "
    "strategy scheme agent mechanism optimizer metric attack defense solver policy estimator tokenizer"
)
PREPOSITION = one_of("for of to that which where with on in by from using")

# As a claim's measure these are metrics, but alone in running text they seldom are: "a memory bank", "over time".
EVERYDAY_METRICS = _set_of(
    "time cost error memory energy speed acceleration compute computation overhead storage parameters params reward "
    "regret correlation sparsity forgetting specificity"
)

# Fields, tasks, kinds of data and kinds of model: "NLP benchmarks" and "on the GPU" name no benchmark.
GENERIC = _set_of(
    """
    AI ML DL RL DRL IL NLP NLU NLG NLI NER POS SRL WSD AMR NMT SMT MRC MT QA VideoQA KGQA KBQA OpenQA ODQA TableQA
    MCQA LFQA IQA MCQ ABSA GEC SLU DST STS CV OCR ASR TTS HOI VOS VIS MOT SOT VLN VPR ReID Re-ID SISR NVS SOD SLAM
    SfM MVS VIO UDA SSL ZSL GZSL FSL CIL TTA OOD IID NAS MARL RAG ICL CoT SFT RLHF RLVR PPO DPO GRPO LoRA PEFT MoE SGD
    T2I T2V I2V SOTA SoTA SotA STEM GUI API SQL SPARQL JSON HTML XML PDF SVG CAD PDE ODE MDP POMDP MILP TSP VRP DAG
    RGB RGBD RGB-D HDR LiDAR LIDAR Lidar IMU GPS SAR UAV AUV BEV MRI fMRI EEG ECG EMG EHR WSI DNA RNA X-ray COVID-19
    LLM MLLM VLM LVLM LMM LRM SLM PLM VLA CNN DNN RNN GNN GCN SNN ANN MLP LSTM GAN VAE SVM CRF HMM NeRF 3DGS
    VidQA CVRP VRPTW GQA SGG HNSW vLLM SGLang Transformer
    Transformers ConvNet Adam AdamW AutoAttack PGD FGSM Gaussian Bayesian Euclidean Riemannian Markov Lie Hilbert Pareto
    CPU GPU TPU NPU FPGA CUDA RAM IoT PyTorch TensorFlow JAX ROS MATLAB Python Java JavaScript C++ Rust Lean Verilog
    IndexedDB SBC Android iOS iPhone Linux Windows Ubuntu GitHub Github HuggingFace
    Wikidata Freebase WordNet Google OpenAI Internet Web Earth Mars arXiv
    English Chinese German French Spanish Japanese Korean Arabic Russian Hindi Czech Italian Portuguese Dutch Turkish
    Mandarin Vietnamese Finnish Romanian Swedish Hebrew European African Indian Indic American
    Bengali Punjabi Tamil Telugu Urdu Persian Thai Indonesian Polish Greek Ukrainian
    Dataset Datasets Benchmark Benchmarks Challenge Task Track Table Figure Section Appendix Code Math Bench Eval Arena
    Suite Average USA
    """
)
# These name a benchmark only in "the Amazon dataset" and the like.
SOURCES = _set_of("Amazon Facebook Flickr Olympiad Reddit Twitter VQA Weibo Wikipedia YouTube Youtube")
_MAKER = one_of("""
    NVIDIA Nvidia Intel AMD ARM Apple Qualcomm Snapdragon Jetson Raspberry RTX GTX Titan Tesla Xavier Loihi Samsung
    Huawei Xiaomi
""")
HARDWARE = either(
    _MAKER + EDGE,
    "(?:[AHVBL][1-8]0{1,2}0?|M[1-4])(?:-|s?$| )",
    "[RG]TX[0-9]",
)
