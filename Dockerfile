FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml README.md LICENSE requirements.lock action.yml ./
COPY action action
COPY bot bot
COPY policies policies
RUN python -m venv /opt/pickgate \
    && /opt/pickgate/bin/pip install --no-cache-dir --constraint requirements.lock .

FROM python:3.11-slim-bookworm
# tini reaps the children that git and validations leave behind.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends git gnupg openssh-client tini \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --home-dir /data --no-create-home --shell /usr/sbin/nologin pickgate \
    && install --directory --owner pickgate --group pickgate --mode 700 /data
COPY --from=build /opt/pickgate /opt/pickgate
ENV PATH=/opt/pickgate/bin:$PATH \
    PICKGATE_DATA_DIR=/data \
    PICKGATE_HOST=0.0.0.0 \
    PICKGATE_PORT=8080
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-I", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PICKGATE_PORT']), timeout=8); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["tini", "--", "pickgate"]
CMD ["serve"]
