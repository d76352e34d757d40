FROM python:3.13-slim AS build
WORKDIR /source
COPY requirements.txt ./
RUN python -m venv /opt/riposte && /opt/riposte/bin/pip install --no-cache-dir --requirement requirements.txt
COPY pyproject.toml README.md ./
COPY bot bot
COPY rules rules
RUN /opt/riposte/bin/pip install --no-cache-dir --no-deps . && /opt/riposte/bin/pip check

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home riposte && install -d -o riposte -m 700 /data
COPY --from=build /opt/riposte /opt/riposte
ENV PATH=/opt/riposte/bin:$PATH RIPOSTE_DATABASE=/data/riposte.db
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["riposte"]
CMD ["run"]
