FROM python:3.13-slim AS build
RUN python -m venv /opt/skillmemory
WORKDIR /source
COPY . .
RUN /opt/skillmemory/bin/pip install --no-cache-dir --constraint requirements.txt .

FROM python:3.13-slim
RUN useradd --create-home --uid 1000 skillmemory \
    && install -d -o skillmemory -g skillmemory -m 700 /data /cache
COPY --from=build /opt/skillmemory /opt/skillmemory
ENV PATH=/opt/skillmemory/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    SKILLMEMORY_HOME=/data \
    SKILLMEMORY_CACHE=/cache \
    SKILLMEMORY_MODELS=/cache/models
# By number, so that an orchestrator can tell that it is not root.
USER 1000
WORKDIR /home/skillmemory
EXPOSE 8000
CMD ["granian", "--interface=wsgi", "--host=0.0.0.0", "--port=8000", "--blocking-threads=8", \
     "--respawn-failed-workers", "--workers-kill-timeout=5", "config.wsgi:application"]
