# The `tricky` command with every language that it knows. docs/grading.md says how to use it.

FROM rust:1.95-slim-bookworm AS build
COPY . /source
RUN cargo install --locked --profile cli --path /source/cli --root /built

FROM rust:1.95-slim-bookworm
RUN apt-get update \
    && apt-get install -y --no-install-recommends default-jdk-headless g++ nodejs python3 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /built/bin/tricky /usr/local/bin/
WORKDIR /out
ENTRYPOINT ["tricky"]
