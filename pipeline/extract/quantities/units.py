"""How units and magnitudes are spelled."""

import re

from pipeline.extract.patterns import EDGE, either, one_of

# Powers of ten. A letter counts where it touches its number: `7B`.
MAGNITUDE_LETTERS = {"k": 3, "K": 3, "M": 6, "m": 6, "mn": 6, "B": 9, "b": 9, "bn": 9, "T": 12}
MAGNITUDE_WORDS = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}
PREFIX_UNITS = {"$": "USD", "US$": "USD", "€": "EUR", "£": "GBP", "×": "times", "x": "times"}

# The published symbol, then its other spellings; `_` stands for a space.
_SPELLED = {
    "percent": "% percent percents per_cent per-cent pct",
    "point": "point points pt pts pp p.p ppts %p %pt %pts %_point %_points %-points percentage_point percentage_points "
    "percentage-point percentage-points percent_points percent_point absolute_points absolute_percentage_points",
    "times": "× x X times fold folds",
    "order_of_magnitude": "order_of_magnitude orders_of_magnitude orders_of_magnitudes order-of-magnitude "
    "orders-of-magnitude order_of_magnitudes",
    "fs": "fs femtosecond femtoseconds",
    "ps": "ps picosecond picoseconds",
    "ns": "ns nanosecond nanoseconds",
    "us": "μs µs microsecond microseconds",
    "ms": "ms msec millisecond milliseconds",
    "s": "s sec secs second seconds",
    "min": "min mins minute minutes",
    "h": "h hr hrs hour hours",
    "day": "day days",
    "week": "week weeks",
    "month": "month months",
    "year": "yr yrs year years",
    "decade": "decade decades",
    "bit": "bit bits",
    "B": "byte bytes",
    "KB": "KB kB Kb kb kilobyte kilobytes",
    "MB": "MB Mb megabyte megabytes",
    "GB": "GB Gb gigabyte gigabytes",
    "TB": "TB terabyte terabytes",
    "dB": "dB db DB decibels",
    "fps": "fps FPS Fps frames_per_second frame_per_second frames-per-second frames/s frames/sec frames/second",
    "tokens/s": "tokens/s token/s tok/s tokens/sec tokens/second tokens_per_second",
    "Hz": "Hz hz HZ hertz",
    "kHz": "kHz KHz khz",
    "px": "px pixel pixels",
    "MP": "MP megapixel megapixels",
    "nm": "nm nanometer nanometers nanometre nanometres",
    "μm": "μm µm um micron microns micrometer micrometers micrometre micrometres",
    "mm": "mm millimeter millimeters millimetre millimetres",
    "cm": "cm centimeter centimeters centimetre centimetres",
    "m": "m meter meters metre metres",
    "km": "km Km kilometer kilometers kilometre kilometres",
    "inch": "inch inches",
    "ft": "ft feet",
    "mile": "mile miles",
    "lb": "lb lbs pounds",
    "ton": "ton tons tonne tonnes",
    "g": "g gram grams",
    "kg": "kg Kg kilogram kilograms",
    "W": "W watt watts Watt Watts",
    "N": "N newton newtons Newtons",
    "deg": "° deg degree degrees",
    "°C": "°C °_C degrees_Celsius degrees_C",
    "wt%": "wt% wt.% wt_%",
    "GFLOPs": "GFLOPs GFLOPS GFlops G_FLOPs",
    "USD": "USD dollar dollars US_dollars",
    "EUR": "EUR € euros",
}
_AS_WRITTEN = """
    ‰ °F °N °S °E °W lux kR RPM vol% mol% at.% ppm ppb ppt ppq bpp bpm rpm mph nats Å AU ha ka Ma Ga kyr Myr Gyr pc
    kpc Mpc Da kDa bp Torr atm psi bar mbar mBar μbar nbar mmHg Pa hPa kPa MPa GPa K mK nN μN mN kN Nm J fJ pJ nJ μJ
    mJ kJ MJ cal kcal eV meV keV MeV GeV TeV Wh kWh MWh GWh TWh nW μW mW kW MW GW V mV kV mA μA nA mAh Ω kΩ mT mHz MHz
    GHz THz rad mrad Gy mGy mSv pg ng μg mg Mg Mt Gt L l mL ml μL μl dL dl mol mmol μmol nmol M mM μM nM pM bps kbps
    Kbps Mbps Gbps Tbps KiB MiB GiB TiB PB MFLOPs TFLOPs TFLOPS PFLOPs GMACs TOPS
"""

SYMBOLS = {
    spelling.replace("_", " "): symbol for symbol, spellings in _SPELLED.items() for spelling in spellings.split()
}
DURATIONS = ("fs", "ps", "ns", "us", "ms", "s", "min", "h", "day", "week", "month", "year", "decade")
DATA_SIZES = ("B", "KB", "MB", "GB", "TB", "PB", "KiB", "MiB", "GiB", "TiB")
# Units of one dimension, each with its size, so that "from 1.2 s to 300 ms" can be one claim.
SCALES = [
    {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0, "min": 60.0, "h": 3600.0, "day": 86400.0, "week": 604800.0},
    {"month": 1.0, "year": 12.0, "decade": 120.0},
    {"bit": 0.125, "B": 1.0, "KB": 1e3, "MB": 1e6, "GB": 1e9, "TB": 1e12, "PB": 1e15},
    {"KiB": 2.0**10, "MiB": 2.0**20, "GiB": 2.0**30, "TiB": 2.0**40},
    {"nm": 1e-9, "μm": 1e-6, "mm": 1e-3, "cm": 1e-2, "m": 1.0, "km": 1e3},
    {"Hz": 1.0, "kHz": 1e3, "MHz": 1e6, "GHz": 1e9},
    {"μg": 1e-6, "mg": 1e-3, "g": 1.0, "kg": 1e3},
    {"nN": 1e-9, "μN": 1e-6, "mN": 1e-3, "N": 1.0, "kN": 1e3},
    {"μW": 1e-6, "mW": 1e-3, "W": 1.0, "kW": 1e3, "MW": 1e6},
]
COMPARATIVE_UNITS = ("percent", "point", "times", "order_of_magnitude")


def _spelled(spellings: list[str]) -> str:
    """Any of these spellings, the longest first, and not as the start of a longer word."""
    longest_first = sorted(spellings, key=len, reverse=True)
    is_word = {text: text[-1].isascii() and text[-1].isalpha() for text in longest_first}
    whole_words = either(*(re.escape(text) for text in longest_first if is_word[text])) + EDGE
    return either(whole_words, *(re.escape(text) for text in longest_first if not is_word[text]))


DEVICE = one_of("[AHVL][0-9]{2,3} [GCTN]PU")
# "GPU hours" and "A100 days" are durations.
WORKER = rf"(?:{either(DEVICE, one_of('core person man human machine'))}[ -]){{1,2}}"
_INVERSE = rf"(?:\^[−-]|− ?)[1-3]{EDGE}"
_BASE = one_of("[kcmμn]?m [kmμM]?g [mμd]?[Ll] s sec min h hr day yr year mol K W Hz ha atom")
_POWER_OF_LENGTH = rf"[kcmμn]?m(?:\^?[23]{EDGE}|{_INVERSE})"
# The rest of `m/s`, `g cm−3` and `W m^-2 K^-1`.
_DIVISOR = rf"/{_BASE}(?:\^?[23])?{EDGE}|/Å|[ ·]{_BASE}{_INVERSE}"

_TIME_WORKED = rf"{WORKER}{one_of('hours? hrs? days? minutes? weeks? months? years? seconds?')}{EDGE}"
_SYMBOL = either(_POWER_OF_LENGTH, f"s{_INVERSE}", _spelled([*SYMBOLS, *_AS_WRITTEN.split()]))
# Engineering papers write "20 [mm]".
_BRACKETED = rf"\[{one_of('[kcmμn]?m(?:/s)? [km]?[gNVW] m?s sec k?Hz deg rad % kPa Nm')}\]"

UNIT = either(_TIME_WORKED, rf"{_SYMBOL}(?:{_DIVISOR})*", _BRACKETED)
