import json
import subprocess
import sys
from pathlib import Path

SMALL_RUN = """--tables 12 --rate 40 --seconds 0.3 --game aztec
    --stored 3 --people 9 --waiting 3 --bot-tables 1 --ending 2"""


def test_the_load_generator_plays_without_an_error():
    command = [sys.executable, "-m", "bench.load", *SMALL_RUN.split()]

    output = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)

    report = json.loads(output.splitlines()[-1])
    assert (report["sockets"], report["moves"], report["errors"]) == (36, 12, {})
    assert report["most_ends_in_a_second"] > 0
