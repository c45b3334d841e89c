//! The real binary, as its users meet it. Every server is a process of the test's own, on a loopback port.

mod access;
mod anagrams;
mod api;
mod classic;
mod cli;
mod faults;
mod format;
#[cfg(unix)]
mod hosting;
mod join;
mod language;
mod limits;
mod lists;
mod live;
mod pages;
mod postgres;
mod repeats;
mod secrets;
mod signing_in;
mod storage;
mod support;
mod terminal;
mod translations;
