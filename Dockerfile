FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package parlour

FROM debian:bookworm-slim
# Certificates are for PostgreSQL over TLS, and time zones for --timezone.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 parlour \
    && useradd --uid 10001 --gid parlour --home-dir /data --no-create-home --shell /usr/sbin/nologin parlour \
    && install --directory --owner parlour --group parlour /data
COPY --from=build /source/target/release/parlour /usr/local/bin/parlour
COPY LICENSE-APACHE LICENSE-MIT crates/parlour/NOTICES.txt crates/words/data/SCOWL-COPYRIGHT /usr/share/doc/parlour/

USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["parlour"]
