FROM python:3.11-slim-bookworm

# The programs that read scans and older formats, and those that `backup` and `restore` run.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        antiword libwpd-tools tesseract-ocr tesseract-ocr-ara postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/*

ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore PYTHONUNBUFFERED=1

# The packages have a layer of their own, because they change seldom. Plain `torch` is a CUDA build.
COPY requirements.txt /tmp/
RUN pip install --no-deps --index-url https://download.pytorch.org/whl/cpu \
        "$(grep '^torch==' /tmp/requirements.txt)" \
    && pip install -r /tmp/requirements.txt

RUN --mount=type=bind,target=/source,rw pip install --no-deps /source

RUN useradd --create-home --uid 1000 legalsite && install -d -o legalsite -m 700 /backups
USER legalsite
WORKDIR /home/legalsite
EXPOSE 8000
ENTRYPOINT ["legalsite"]
CMD ["web", "--host", "0.0.0.0"]
