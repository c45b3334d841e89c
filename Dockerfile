# Where the program comes from, and what it runs on. `--build-context program=FOLDER` takes one that is built already.
ARG BASE=debian:bookworm-slim

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package parlour

FROM scratch AS program
COPY --from=build /source/target/release/parlour /parlour

FROM $BASE
# Certificates are for reaching an authority, and PostgreSQL over TLS.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 parlour \
    && useradd --uid 10001 --gid parlour --home-dir /data --no-create-home --shell /usr/sbin/nologin parlour \
    && install --directory --owner parlour --group parlour /data
COPY --from=program /parlour /usr/local/bin/parlour
COPY LICENSE-APACHE LICENSE-MIT crates/parlour/NOTICES.txt crates/words/data/*-COPYRIGHT /usr/share/doc/parlour/

USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080 443 80
ENTRYPOINT ["parlour"]
