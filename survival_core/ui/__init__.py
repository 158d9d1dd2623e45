"""The Streamlit and Plotly side of the app."""
