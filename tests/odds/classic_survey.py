"""The first edition’s figures in docs/rules.md: python -m tests.odds.classic_survey"""

from statistics import mean, median
from time import process_time

from generator.odds import forecast
from tests.support import rolled

KITS = 100

if __name__ == "__main__":
    print("| Length | Danger | Rooms | Deaths | Spares | Treasures | Job done | Debt left | CPU |")
    print("|---" * 9 + "|")
    for length in "speed", "standard", "epic":
        kits = [rolled(seed, length=length) for seed in range(KITS)]
        for danger in "standard", "gentle":
            found, times = [], []
            for kit in kits:
                start = process_time()
                found.append(forecast(kit, danger))
                times.append(process_time() - start)
            deaths = [odds.deaths.mean for odds in found]
            cells = (
                length,
                danger,
                f"{mean(len(odds.rooms) for odds in found):.1f}",
                f"{mean(deaths):.1f} ({min(deaths):.1f} to {max(deaths):.1f})",
                f"{mean(odds.spares.mean for odds in found):.1f}",
                f"{mean(odds.treasure.mean for odds in found):.1f}",
                f"{mean(odds.job_done for odds in found):.0%}",
                f"{mean(odds.debt.mean for odds in found):.1f} Cr",
                f"{1000 * median(times):.0f} ms",
            )
            print("|", " | ".join(cells), "|")
