-- One row. `served` is the clock by which things expire: it moves only while a server runs.
CREATE TABLE clock (
    served BIGINT NOT NULL,
    read_at BIGINT NOT NULL, -- the time of day at which it last moved
    upgraded_at BIGINT NOT NULL -- `served` at the last migration
);
