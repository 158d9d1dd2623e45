"""The peer for edits: the least that a Streamlit page with one Plotly chart can be."""

import plotly.graph_objects as go
import streamlit as st

value = st.number_input("Value", value=6)
st.html(f'<p id="answer">The answer is {value}.</p>')
st.plotly_chart(go.Figure(go.Bar(x=list(range(7)), y=[value, 1, 2, 3, 4, 5, 6])))
