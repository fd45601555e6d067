# Any Debian or Ubuntu image with Python 3.11 or later, as `python3` with its venv module and headers, will do.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
# A compiler for the search kernel. It stays behind in this stage.
# hadolint ignore=DL3008
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev && rm -rf /var/lib/apt/lists/*
WORKDIR /source
# The dependencies come first, so that a change to the code keeps their layer.
COPY requirements/image.txt ./
RUN python3 -m venv /opt/deckodds && /opt/deckodds/bin/pip install --no-deps --requirement image.txt
COPY pyproject.toml hatch_build.py README.md ./
COPY migrations migrations
COPY service service
# The build goes on if the kernel does not compile, so look for it.
RUN /opt/deckodds/bin/pip install --no-deps . && /opt/deckodds/bin/pip check \
    && ls /opt/deckodds/lib/python3*/site-packages/service/engine/play/search/search.*.so

FROM ${BASE}
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data deckodds \
    && install --directory --owner deckodds --group deckodds /data
COPY --from=build /opt/deckodds /opt/deckodds
ENV PATH=/opt/deckodds/bin:$PATH DECKODDS_DATABASE_URL=sqlite:////data/deckodds.sqlite3
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
# /healthz, not /readyz: restarting this container would not bring a database back.
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python3", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["deckodds"]
CMD ["serve", "--host", "0.0.0.0"]
