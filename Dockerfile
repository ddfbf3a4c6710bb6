FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/civbot uv sync --frozen --no-dev --no-editable --no-cache

FROM python:3.13-slim
COPY --from=build /opt/civbot /opt/civbot
COPY deploy/serve /opt/civbot/bin/serve
RUN useradd --uid 1000 civbot && install -d -o civbot -g civbot -m 700 /data
ENV PATH=/opt/civbot/bin:$PATH \
    CIVBOT_DATA_DIR=/data \
    CIVBOT_MONITORING__PORT=8100 \
    CIVBOT_PLUGINS__WEBUI__HOST=0.0.0.0
USER civbot
# A config.toml that is mounted here is read.
WORKDIR /etc/civbot
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8100/healthz', timeout=10)"]
CMD ["serve"]
