"""What a page is, the list of them, and a page's result as blocks. None of it needs Streamlit."""
