"""Questions that can be asked of either game. Each takes that game's `Case`."""

from survival_core.analysis.comparison import compare
from survival_core.analysis.difficulty import ladder
from survival_core.analysis.planning import plan
from survival_core.analysis.ranking import improvements
from survival_core.analysis.reviewing import fix, review
from survival_core.analysis.space import ModifierSpace
from survival_core.analysis.sweeps import solve, sweep
from survival_core.analysis.targets import Target
from survival_core.analysis.tuning import tune

__all__ = [
    "ModifierSpace",
    "Target",
    "compare",
    "fix",
    "improvements",
    "ladder",
    "plan",
    "review",
    "solve",
    "sweep",
    "tune",
]
