"""The same hero with one ability changed, and the rest adjusted so that the hero stays legal."""

from collections.abc import Iterable

from survival_core.alternity.models import Hero
from survival_core.alternity.rules import Rules
from survival_core.alternity.study import status_of
from survival_core.common.model import MAX_RATING, FrozenMap


def with_con(hero: Hero, con: int) -> Hero:
    hero = hero.unchecked(con=con)
    return hero if hero.fatigue <= hero.fatigue_boxes else hero.unchecked(fatigue=hero.fatigue_boxes)


def with_broad_skill(hero: Hero, trained: bool) -> Hero:
    if trained:
        return hero.unchecked(trained=True)
    return hero.unchecked(
        trained=False, survival_rank=0, training=FrozenMap(), adaptability_rank=0, trailblazing_rank=0
    )


def with_rank(hero: Hero, specialty: str, rank: int) -> Hero:
    """A rank brings the broad skill with it, and a Survival rank holds in every terrain."""
    training = FrozenMap() if specialty == "survival_rank" else hero.training
    return hero.unchecked(**{specialty: rank}, trained=hero.trained or rank > 0, training=training)


def with_score(hero: Hero, score: int) -> Hero:
    """With CON kept if it can be, and a rank of at least 1."""
    con = min(hero.con, score - 1)
    return with_rank(with_con(hero, con), "survival_rank", score - con)


def train(hero: Hero, specialty: str, ranks: int) -> Hero:
    """More ranks, if the hero can buy them."""
    if not hero.trained and specialty != "endurance_rank":
        return hero
    return hero.unchecked(**{specialty: min(MAX_RATING, getattr(hero, specialty) + ranks)})


def train_survival(hero: Hero, ranks: int) -> Hero:
    """More ranks in every terrain, if the hero can buy them."""
    if not hero.trained:
        return hero
    training = FrozenMap({terrain: min(MAX_RATING, rank + ranks) for terrain, rank in hero.training.items()})
    return train(hero, "survival_rank", ranks).unchecked(training=training)


def study_a_step(hero: Hero, terrains: Iterable[str], rules: Rules) -> Hero:
    """With just enough successes to lower the alien penalty in each terrain where study can go on."""
    studies = dict(hero.studies)
    for terrain in terrains:
        study = hero.study(terrain)
        if not (now := status_of(study, rules)).ended:
            studies[terrain] = study.unchecked(successes=study.successes + now.to_next_step)
    return hero.unchecked(studies=FrozenMap(studies))
