"""What a hero has for each terrain: Survival training, and Adaptability study."""

import streamlit as st

from survival_core.alternity import Hero, Rules, Scene, Study
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.widgets import inputs
from survival_core.ui.outputs import markup
from survival_core.ui.parts import boxes
from survival_core.ui.parts.report import Panel
from survival_core.ui.visit.session import Session


def panel(session: Session) -> Panel:
    """It starts open where an alien world makes study matter, unless the tracker is there to show it."""
    needed = _scene(session).world == "alien" and session.page != "journey"
    return Panel("Training and study by terrain", _show, opened=needed)


def _scene(session: Session) -> Scene:
    campaign, (route, leg) = session.campaign, session.campaign.editing
    scene: Scene = (campaign.routes[route].legs[leg] if session.page == "expedition" else campaign.case).scene
    return scene


def _show(session: Session) -> None:
    campaign, here = session.campaign, _scene(session).terrain
    member = session.at("case", "party", campaign.picked)
    hero: Hero = session.scenario.get(member)
    rules: Rules = session.campaign.case.rules
    terrains = widgets.by_label({terrain: rules.label("terrain", terrain) for terrain in rules.terrains})

    def train(rank: int | None) -> None:
        others = {
            name: r for name, r in session.scenario.get((*member, "training")).items() if name != terrain
        }
        session.edit({(*member, "training"): others if rank is None else {**others, terrain: rank}})

    with boxes.grid():
        index = list(rules.terrains).index(here)
        label = st.selectbox(
            "In terrain", terrains, index, key=f"record {here}", on_change=session.keep, filter_mode=None
        )
        terrain = terrains[label]
        key = widgets.key_of((*member, "training", terrain))
        # Set through the session, because only an input that starts blank can be cleared.
        st.session_state.setdefault(key, hero.training.get(terrain))
        st.number_input(
            "Rank there",
            0,
            value=None,
            placeholder=str(hero.survival_rank),
            help=f"{Hero.model_fields['training'].description} Leave it blank to use that rank.",
            **widgets.bind(key, hero.training.get(terrain), train),
        )
        for item in inputs(Study, "successes", "failures", "critical_failures"):
            widgets.field(
                session,
                item.under(*member, "studies", terrain),
                getattr(hero.study(terrain), str(item.path[0])),
            )

    notes = [f"{rules.label('terrain', name)} rank {rank}" for name, rank in hero.training.items()]
    notes += [
        f"{rules.label('terrain', name)} study at {study.successes}" for name, study in hero.studies.items()
    ]
    markup.show(markup.aside(f"{hero.called(campaign.picked)}: {'; '.join(notes) or 'nothing yet'}."))
