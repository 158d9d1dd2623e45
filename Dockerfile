FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir "/source[redis]" && rm -r /source && useradd --create-home --uid 1000 odds
USER odds
WORKDIR /home/odds
# Hugging Face Spaces expects this port. A host that sets PORT overrides it.
ENV PORT=7860
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as web; web.build_opener(web.ProxyHandler({})).open(f'http://127.0.0.1:{os.environ[\"PORT\"]}/_stcore/health')"]
CMD ["survival-odds", "--hosted"]
