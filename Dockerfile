# docker build --tag hansa .
# docker run --rm --env HANSA_TOKEN --publish 127.0.0.1:50051-50052:50051-50052 hansa
FROM python:3.13-bookworm AS build
COPY . /source
RUN python -m venv /opt/hansa && /opt/hansa/bin/pip install --no-cache-dir /source

FROM python:3.13-slim-bookworm
COPY --from=build /opt/hansa /opt/hansa
# A container's loopback cannot be reached from outside. Beyond it, the server demands a token.
ENV PATH=/opt/hansa/bin:$PATH HANSA_HOST=0.0.0.0
USER 65534
EXPOSE 50051 50052
ENTRYPOINT ["hansa"]
CMD ["serve"]
