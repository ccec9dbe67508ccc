ARG BASE=debian:bookworm-slim

FROM $BASE AS build
RUN apt-get update && apt-get install --yes --no-install-recommends \
    ca-certificates gcc libc6-dev python3-dev python3-venv
COPY . /source
RUN python3 -m venv /opt/tablee && /opt/tablee/bin/pip install --no-cache-dir "/source[postgres]"

FROM $BASE
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates caddy python3 \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 tablee && useradd --uid 10001 --gid tablee --home-dir /data tablee \
    && install --directory --owner tablee --group tablee --mode 700 /data
COPY --from=build /opt/tablee /opt/tablee
ENV PATH=/opt/tablee/bin:$PATH LANG=C.UTF-8 TABLEE_DATA=/data TABLEE_HOST=0.0.0.0 TABLEE_PORT=8000
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python3", "-c", \
    "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"TABLEE_PORT\"]}/healthz', timeout=5)"]
ENTRYPOINT ["tablee"]
CMD ["serve"]
